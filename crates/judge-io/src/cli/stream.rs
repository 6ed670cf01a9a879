//! Opens files and the standard streams.

use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
#[cfg(unix)]
use std::os::fd::AsFd;
use std::path::Path;
use std::sync::{Arc, Mutex};

/// A file named on the command line, or standard input.
pub struct Source {
    bytes: Box<dyn Read + Send + Sync>,
    pub(super) kind: Kind,
    /// The answers so far. They go out before each read, which may wait, or lead to a case that
    /// there is no memory for.
    pub(super) answers: BufWriter<Sink>,
    /// The first three bytes, for whoever has given the source away.
    pub(super) start: Arc<Mutex<Vec<u8>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A regular file, whose end needs no waiting for.
    File,
    Terminal,
    /// Or anything else that may stay open.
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

    fn new(kind: Kind, bytes: impl Read + Send + Sync + 'static) -> Self {
        let answers = BufWriter::with_capacity(0, Box::new(io::sink()) as Sink);
        Self { bytes: Box::new(bytes), kind, answers, start: Arc::default() }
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
        // What cannot be written stays in the buffer, so the job's own next write reports it.
        let _ = self.answers.flush();
        let len = self.bytes.read(out)?;
        if let Ok(mut start) = self.start.lock() {
            let missing = 3 - start.len();
            start.extend(out[..len].iter().take(missing));
        }
        Ok(len)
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
#[cfg_attr(not(unix), expect(clippy::unnecessary_wraps))]
pub(super) fn stdout() -> io::Result<Sink> {
    #[cfg(unix)]
    return Ok(Box::new(File::from(io::stdout().as_fd().try_clone_to_owned()?)));
    #[cfg(not(unix))]
    return Ok(Box::new(io::stdout()));
}
