//! Opens files and the standard streams.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
#[cfg(unix)]
use std::os::fd::AsFd;
use std::path::Path;

use super::tied::{Output, Tied};

/// A file named on the command line, or standard input.
pub struct Source {
    pub(super) stream: Tied,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A regular file. Reading it to its end never blocks.
    File,
    Terminal,
    /// A pipe, or anything else that may stay open.
    Pipe,
}

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Source {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        if is_stdin(path) {
            return Self::stdin();
        }
        let file = File::open(path)?;
        Ok(Self::new(kind(&file), file))
    }

    #[cfg(unix)]
    fn stdin() -> io::Result<Self> {
        let file = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        Ok(Self::new(kind(&file), file))
    }

    /// Only [`io::Stdin`] reads a Windows console as Unicode.
    #[cfg(not(unix))]
    fn stdin() -> io::Result<Self> {
        #[cfg(windows)]
        let kind = kind(
            &std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?.into(),
        );
        #[cfg(not(windows))]
        let kind = if io::stdin().is_terminal() { Kind::Terminal } else { Kind::Pipe };
        Ok(Self::new(kind, io::stdin()))
    }

    pub(super) fn new(kind: Kind, bytes: impl Read + Send + 'static) -> Self {
        Self { stream: Tied::new(Box::new(bytes)), kind }
    }
}

fn kind(file: &File) -> Kind {
    // On Windows, `metadata` fails for `NUL`, and may take a pipe for a file.
    #[cfg(windows)]
    let is_file = winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk());
    #[cfg(not(windows))]
    let is_file = file.metadata().is_ok_and(|metadata| metadata.is_file());
    if is_file {
        Kind::File
    } else if file.is_terminal() {
        Kind::Terminal
    } else {
        Kind::Pipe
    }
}

impl Read for Source {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.stream.read(out)
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}

/// Standard output. On Unix it bypasses [`io::Stdout`], which would split each block at its last
/// line end, and would report no error if the descriptor is not open for writing.
#[cfg_attr(not(unix), expect(clippy::unnecessary_wraps))]
pub(super) fn stdout() -> io::Result<Output> {
    #[cfg(unix)]
    return Ok(Box::new(File::from(io::stdout().as_fd().try_clone_to_owned()?)));
    #[cfg(not(unix))]
    return Ok(Box::new(io::stdout()));
}
