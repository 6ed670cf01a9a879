//! Solving and explaining.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::Answer;
use super::report::{Exit, Reporter, write_failure};
use super::stream::{self, Sink, Source};
use crate::{Error, Reader};

/// Why a [`Job`] stopped. The `?` operator makes one.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The input is bad, or could not be read.
    #[error(transparent)]
    Input(#[from] Error),
    /// The answer could not be written.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// The input to solve, and the place for its answers.
pub struct Job {
    reader: Reader<Source>,
    out: BufWriter<Sink>,
    reporter: Reporter,
    explain: bool,
    at_terminal: bool,
}

impl Job {
    /// The reader of the input.
    pub fn reader(&mut self) -> &mut Reader<Source> {
        &mut self.reader
    }

    /// Prints one answer with `write` or, under `--explain`, with `explain`.
    ///
    /// # Errors
    ///
    /// If standard output fails.
    #[inline]
    pub fn print(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
        explain: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        if self.explain { explain(&mut self.out) } else { write(&mut self.out) }?;
        if self.at_terminal {
            self.out.flush()?;
            self.reporter.new_warnings(&self.reader);
        }
        Ok(())
    }

    pub(super) fn run(path: &Path, explain: bool, answer: Answer) -> Result<(), Exit> {
        let reporter = Reporter::new(path);
        let source = reporter.open()?;
        let (is_file, at_terminal) = (source.is_file, source.is_terminal);
        let reader = Reader::new(source).wait_for_end(is_file);
        let out = match stream::stdout() {
            Ok(out) => BufWriter::with_capacity(64 * 1024, out),
            Err(cause) => return write_failure(&cause),
        };
        let mut job = Self { reader, out, reporter, explain, at_terminal };

        // What was answered goes out before any message, even if the input then broke off.
        let (read, written) = match answer(&mut job) {
            Ok(()) => (Ok(()), job.out.flush()),
            Err(Failure::Input(error)) => (Err(error), job.out.flush()),
            Err(Failure::Output(cause)) => (Ok(()), Err(cause)),
        };
        job.reporter.last_warnings(&job.reader);
        let read = read.map_err(|error| job.reporter.error(&error));
        written.or_else(|cause| write_failure(&cause)).and(read)
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("reader", &self.reader).finish_non_exhaustive()
    }
}
