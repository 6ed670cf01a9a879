//! Gives one run of a solution its verdict.

use std::io;
use std::sync::OnceLock;

use judge_io::{CheckError, ErrorKind};
use judge_stress::{Problem, Terms, Test};

use crate::error::Error;
use crate::limits::{Limits, Overrun};
use crate::process::{Run, Status};
use crate::program::Program;
use crate::source::Sanitized;

/// How much a solution may print beyond twice the right answer.
const SPARE_OUTPUT: u64 = 1 << 20;

pub(crate) struct Solution {
    pub(crate) problem: &'static Problem,
    pub(crate) program: Program,
    pub(crate) terms: Terms,
    /// For after a pass. It is set once its build has been tried, to `None` if that failed.
    pub(crate) sanitized: OnceLock<Option<Sanitized>>,
}

/// Why a test is not passed. Either ends a search.
pub(crate) enum Stop {
    Failed(Box<Failure>),
    /// There is no verdict.
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// A run that a judge would refuse.
pub(crate) struct Failure {
    pub(crate) test: Test,
    pub(crate) run: Run,
    pub(crate) fault: Fault,
    pub(crate) cause: Cause,
}

/// How a solution fails.
pub(crate) enum Fault {
    WrongWords(Difference),
    WrongLines(Difference),
    Crash(Status),
    Over(Overrun),
}

/// What makes it fail. Only further runs can show that this is not the content.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// What the input says.
    Content,
    /// How the input is laid out: the solution passes its tidy form.
    Layout,
    /// Something else: the same input gave another result.
    Chance,
}

/// The first place in an output that a judge would refuse.
pub(crate) struct Difference {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) message: String,
}

impl Fault {
    fn of_rejection(error: &judge_io::Error) -> Self {
        let difference = |message: &str| Difference {
            line: error.line() as usize,
            column: error.column() as usize,
            message: message.into(),
        };
        match error.kind() {
            ErrorKind::WrongLayout => Self::WrongLines(difference(error.message())),
            // Its own message has advice for a saved file.
            ErrorKind::NotText => Self::WrongWords(difference("found a NUL byte")),
            _ => Self::WrongWords(difference(error.message())),
        }
    }

    pub(crate) fn is_wrong_answer(&self) -> bool {
        matches!(self, Self::WrongWords(_) | Self::WrongLines(_))
    }

    pub(crate) fn is_time_out(&self) -> bool {
        matches!(self, Self::Over(Overrun::CpuTime | Overrun::IdleTime))
    }

    /// Whether it has taken too much time or memory.
    pub(crate) fn is_overload(&self) -> bool {
        self.is_time_out() || matches!(self, Self::Over(Overrun::Memory))
    }

    /// Whether both have the same verdict.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WrongWords(_), Self::WrongWords(_))
            | (Self::WrongLines(_), Self::WrongLines(_)) => true,
            (Self::Crash(ours), Self::Crash(theirs)) => ours == theirs,
            (Self::Over(ours), Self::Over(theirs)) if ours == theirs => true,
            _ => self.is_time_out() && other.is_time_out(),
        }
    }
}

impl Solution {
    pub(crate) fn limits(&self, test: &Test) -> Limits {
        Limits {
            cpu_time: self.terms.time_for(test),
            memory: self.terms.memory.most,
            output: 2 * test.answer.len() as u64 + SPARE_OUTPUT,
        }
    }

    /// Runs it once, and returns that run if it passes.
    pub(crate) fn judge(&self, test: &Test) -> Result<Run, Stop> {
        self.judge_within(test, self.limits(test))
    }

    pub(crate) fn judge_within(&self, test: &Test, limits: Limits) -> Result<Run, Stop> {
        let run = self.program.run(&test.input, limits)?;
        let Some(mut fault) = self.fault(test, &run)? else { return Ok(run) };
        // A full heap ends the program, or just one thread of it, with an exception.
        let language = self.program.build().map(|build| build.recipe.language);
        if language.is_some_and(|language| language.full_heap.is_in(&run.stderr)) {
            fault = Fault::Over(Overrun::Memory);
        }
        let failure = Failure { test: test.clone(), run, fault, cause: Cause::Content };
        Err(Stop::Failed(failure.into()))
    }

    /// However the run has ended. An empty answer does not count beside an error message.
    pub(crate) fn has_printed_the_answer(&self, Failure { test, run, .. }: &Failure) -> bool {
        let is_right = matches!(self.fault_of_output(test, &run.stdout), Ok(None));
        is_right && (!run.stdout.is_empty() || run.stderr.is_empty())
    }

    /// A solution that was stopped dies of a signal, so the reasons to stop it come before a crash.
    fn fault(&self, test: &Test, run: &Run) -> Result<Option<Fault>, Error> {
        Ok(match run.overrun {
            Some(overrun) => Some(Fault::Over(overrun)),
            None if run.status != Status::SUCCESS => Some(Fault::Crash(run.status)),
            None => self.fault_of_output(test, &run.stdout)?,
        })
    }

    fn fault_of_output(&self, test: &Test, output: &[u8]) -> io::Result<Option<Fault>> {
        // `check` lets this pass, since a shell may have added it. Here there is no shell.
        if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = output {
            let message = "the output starts with a byte order mark".into();
            return Ok(Some(Fault::WrongWords(Difference { line: 1, column: 1, message })));
        }
        match self.problem.check(&test.input, output) {
            Ok(()) => Ok(None),
            Err(CheckError::Wrong(error)) => Ok(Some(Fault::of_rejection(&error))),
            Err(CheckError::Input(cause) | CheckError::Output(cause)) => {
                Err(io::Error::other(cause))
            }
            Err(other) => Err(io::Error::other(other)),
        }
    }
}

/// The words of an output, as a judge splits it.
pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    // A vertical tab is white space to a judge, but not to `is_ascii_whitespace`.
    text.split(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).filter(|word| !word.is_empty())
}
