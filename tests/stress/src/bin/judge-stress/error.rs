//! Why the job could not be done.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use judge_io::escape;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{doing} {}: {cause}", show_path(path))]
    At { doing: &'static str, path: PathBuf, cause: io::Error },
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

    pub(crate) fn with_advice(self, advice: impl Into<String>) -> Self {
        Self::Advised { error: Box::new(self), advice: advice.into() }
    }
}

/// A path, made safe to print.
pub(crate) fn show_path(path: &Path) -> impl Display {
    escape(path.as_os_str().as_encoded_bytes())
}
