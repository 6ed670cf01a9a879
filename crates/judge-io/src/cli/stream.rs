//! Opens files and the standard streams.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
#[cfg(unix)]
use std::os::fd::AsFd;
use std::path::Path;

/// A file named on the command line, or standard input.
pub struct Source {
    bytes: Box<dyn Read + Send + Sync>,
    /// A regular file, whose end needs no waiting for.
    pub(super) is_file: bool,
    pub(super) is_terminal: bool,
}

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Source {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        if is_stdin(path) { Self::stdin() } else { Self::from_file(File::open(path)?) }
    }

    fn from_file(file: File) -> io::Result<Self> {
        let (is_file, is_terminal) = (file.metadata()?.is_file(), file.is_terminal());
        Ok(Self { bytes: Box::new(file), is_file, is_terminal })
    }

    #[cfg(unix)]
    fn stdin() -> io::Result<Self> {
        Self::from_file(io::stdin().as_fd().try_clone_to_owned()?.into())
    }

    #[cfg(not(unix))]
    fn stdin() -> io::Result<Self> {
        let is_terminal = io::stdin().is_terminal();
        Ok(Self { bytes: Box::new(io::stdin()), is_file: false, is_terminal })
    }
}

impl Read for Source {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(out)
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}

pub(super) type Sink = Box<dyn Write + Send + Sync>;

/// Standard output. Where it can, it goes around [`io::Stdout`], which splits a block at its
/// last line end and hides a descriptor that is not open for writing.
pub(super) fn stdout() -> io::Result<Sink> {
    #[cfg(unix)]
    return Ok(Box::new(File::from(io::stdout().as_fd().try_clone_to_owned()?)));
    #[cfg(not(unix))]
    return Ok(Box::new(io::stdout()));
}
