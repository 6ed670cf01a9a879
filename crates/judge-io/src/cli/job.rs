//! Solving and explaining.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::report::{Exit, Reporter, write_failure};
use super::stream::{self, Kind, Source};
use crate::{Error, Reader};

pub(super) type Answer = fn(&mut Job) -> Result<(), Failure>;

/// How long a pipe gets to end or say more, once the answer is out.
const PATIENCE: Duration = Duration::from_millis(500);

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
    reporter: Reporter,
    explain: bool,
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
        let has_new_warnings = self.reporter.has_new_warnings(&self.reader);
        if self.explain { explain(self.out()) } else { write(self.out()) }?;
        if has_new_warnings {
            self.out().flush()?;
            self.reporter.new_warnings(&self.reader);
        }
        Ok(())
    }

    pub(super) fn run(path: &Path, explain: bool, answer: Answer) -> Result<(), Exit> {
        let reporter = Reporter::new(path);
        let mut source = reporter.open()?;
        match stream::stdout() {
            Ok(out) => source.stream.tie_to(out),
            Err(cause) => return write_failure(&cause),
        }
        let kind = source.kind;
        let reader = Reader::new(source).wait_for_end(kind == Kind::File);
        let mut job = Self { reader, reporter, explain };

        // What was answered goes out before any message, even if the input then broke off.
        let (read, written) = match answer(&mut job) {
            Ok(()) => (Ok(()), job.out().flush()),
            Err(Failure::Input(error)) => (Err(error), job.out().flush()),
            Err(Failure::Output(cause)) => (Ok(()), Err(cause)),
        };
        job.reporter.last_warnings(&job.reader);
        let read = read.map_err(|error| job.reporter.error(&error));
        if kind == Kind::Pipe && read.is_ok() && written.is_ok() {
            return job.wait_for_left_over();
        }
        written.or_else(|cause| write_failure(&cause)).and(read)
    }

    #[inline]
    fn out(&mut self) -> &mut impl Write {
        &mut self.reader.source_mut().stream.output
    }

    /// A read cannot time out, so it gets a thread, which is left behind if the pipe stays quiet.
    fn wait_for_left_over(self) -> Result<(), Exit> {
        let Self { mut reader, reporter, .. } = self;
        let (sender, receiver) = mpsc::channel();
        let _ = thread::Builder::new().spawn(move || sender.send(reader.confirm_end()));
        let end = receiver.recv_timeout(PATIENCE).unwrap_or(Ok(()));
        end.map_err(|error| reporter.error(&error))
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("reader", &self.reader).finish_non_exhaustive()
    }
}
