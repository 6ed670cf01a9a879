//! Writes messages to standard error, and picks their exit codes.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use super::stream::{Kind, Source, is_stdin};
use crate::{Error, ErrorKind, Reader, escape};

/// The exit codes other than 0, from the mildest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Wrong = 1,
    Usage = 2,
    Failed = 3,
}

/// Writes one line. If standard error fails, there is nowhere left to say so.
pub(super) fn say(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Reports a failed write. A closed pipe is no failure: its reader has all that it wants.
pub(super) fn write_failure(cause: &io::Error) -> Result<(), Exit> {
    if cause.kind() == io::ErrorKind::BrokenPipe {
        return Ok(());
    }
    say(format_args!("<stdout>: error: cannot write: {cause}"));
    Err(Exit::Failed)
}

/// Reports on one file.
pub(super) struct Reporter {
    path: Box<Path>,
    warnings_shown: usize,
}

impl Reporter {
    pub(super) fn new(path: &Path) -> Self {
        Self { path: path.into(), warnings_shown: 0 }
    }

    pub(super) fn name(&self) -> impl Display {
        let path = self.path.as_os_str().as_encoded_bytes();
        escape(if is_stdin(&self.path) { b"<stdin>" } else { path })
    }

    pub(super) fn open(&self) -> Result<Source, Exit> {
        let source = Source::open(&self.path).map_err(|cause| {
            say(format_args!("{}: error: cannot open: {cause}", self.name()));
            Exit::Failed
        })?;
        if source.kind == Kind::Terminal {
            let key = if cfg!(windows) { "Ctrl-Z and Enter end" } else { "Ctrl-D ends" };
            say(format_args!(
                "Waiting for input from the terminal. {key} it; --help shows the usage."
            ));
        }
        Ok(source)
    }

    pub(super) fn error(&self, error: &Error) -> Exit {
        let name = self.name();
        let line = error.line();
        let column = error.column();
        say(format_args!("{name}:{line}:{column}: error: {}", error.message()));
        if error.kind() == ErrorKind::Io { Exit::Failed } else { Exit::Wrong }
    }

    #[inline]
    pub(super) fn has_new_warnings(&self, reader: &Reader<Source>) -> bool {
        reader.warnings().len() > self.warnings_shown
    }

    pub(super) fn new_warnings(&mut self, reader: &Reader<Source>) {
        for warning in reader.warnings().iter().skip(self.warnings_shown) {
            let name = self.name();
            let line = warning.line();
            let column = warning.column();
            say(format_args!("{name}:{line}:{column}: warning: {}", warning.message()));
        }
        self.warnings_shown = reader.warnings().len();
    }

    pub(super) fn last_warnings(&mut self, reader: &Reader<Source>) {
        self.new_warnings(reader);
        if let omitted @ 1.. = reader.omitted_warnings() {
            say(format_args!("{}: warning: {omitted} more not shown", self.name()));
        }
    }
}
