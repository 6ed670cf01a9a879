//! Why the work could not be done.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use judge_io::escape;

/// The variable that names the temporary folder.
pub(crate) const TEMPORARY_FOLDER: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{doing} {}: {cause}", show_path(path))]
    At { doing: &'static str, path: PathBuf, cause: io::Error },
    /// It concerns a solution or a compiler. What to advise depends on who has named it.
    #[error("cannot start {}: {cause}", show_path(program))]
    NotStarted { program: PathBuf, cause: io::Error },
    #[error("{error}\n{advice}")]
    Advised { error: Box<Self>, advice: String },
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Other(#[from] io::Error),
}

impl Error {
    pub(crate) fn at(
        doing: &'static str,
        path: impl AsRef<Path>,
    ) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::At { doing, path: path.as_ref().into(), cause }
    }

    pub(crate) fn not_started(program: impl Into<PathBuf>, cause: io::Error) -> Self {
        Self::NotStarted { program: program.into(), cause }
    }

    /// Something could not be written there. The folder is blamed only if the `cause` concerns it.
    pub(crate) fn in_temporary_folder(cause: io::Error) -> Self {
        match cause.kind() {
            ErrorKind::NotFound
            | ErrorKind::NotADirectory
            | ErrorKind::PermissionDenied
            | ErrorKind::ReadOnlyFilesystem
            | ErrorKind::StorageFull
            | ErrorKind::QuotaExceeded => {
                Self::at("cannot write a temporary file in", std::env::temp_dir())(cause)
                    .with_advice(format!(
                        "Set {TEMPORARY_FOLDER} to a folder that you can write to."
                    ))
            }
            _ => Self::Other(cause),
        }
    }

    pub(crate) fn with_advice(self, advice: impl Into<String>) -> Self {
        Self::Advised { error: Box::new(self), advice: advice.into() }
    }
}

/// A path, made safe to print.
pub(crate) fn show_path(path: &Path) -> impl Display {
    escape(path.as_os_str().as_encoded_bytes())
}

/// The same as one word of a shell's command.
pub(crate) fn as_argument(path: &Path) -> String {
    let name = show_path(path).to_string();
    shlex::try_quote(&name).expect("a NUL is shown as an escape").into()
}
