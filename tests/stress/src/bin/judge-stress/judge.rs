//! Gives one run of a solution its verdict.

use std::io;
use std::sync::Arc;

use bstr::ByteSlice;
use itertools::Itertools;
use judge_io::{CheckError, quote};
use judge_stress::Problem;

use crate::error::Error;
use crate::limits::{Limits, Overrun};
use crate::problems::{Lines, profile};
use crate::process::{Run, Status};
use crate::program::Program;
use crate::task::Task;

/// How much a solution may print beyond twice the right answer.
const SPARE_OUTPUT: usize = 1 << 20;

#[derive(Clone)]
pub(crate) struct Solution {
    pub(crate) problem: Problem,
    pub(crate) program: Arc<Program>,
    pub(crate) small_limits: Limits,
    pub(crate) large_limits: Limits,
}

/// How a solution fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    WrongWords,
    WrongLines,
    Crash(Status),
    Over(Overrun),
    TooMuchOutput,
}

impl Fault {
    pub(crate) fn is_time_out(self) -> bool {
        matches!(self, Self::Over(Overrun::CpuTime | Overrun::IdleTime))
    }
}

/// One run of a solution, judged.
#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) task: Task,
    pub(crate) limits: Limits,
    pub(crate) run: Run,
    pub(crate) fault: Option<Fault>,
    /// Where the output goes wrong, if that is the fault.
    pub(crate) difference: Option<Difference>,
}

/// The first place in an output that a judge would refuse.
#[derive(Clone)]
pub(crate) struct Difference {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) message: String,
}

impl Solution {
    pub(crate) fn run(&self, task: Task) -> Result<Trial, Error> {
        let limits = if task.is_small() { self.small_limits } else { self.large_limits };
        let most_output = 2 * task.answer.output.len() + SPARE_OUTPUT;
        let run = self.program.run(&task.input, limits, most_output as u64)?;
        let (fault, difference) = match fault_of_process(&run) {
            Some(fault) => (Some(fault), None),
            None => self.fault_of_output(&task, &run.stdout)?.unzip(),
        };
        // A full heap ends the program, or just one thread of it, with an exception.
        if fault.is_some()
            && self.program.build().is_some_and(|build| build.has_run_out_of_memory(&run))
        {
            let fault = Some(Fault::Over(Overrun::Memory));
            return Ok(Trial { task, limits, run, fault, difference: None });
        }
        Ok(Trial { task, limits, run, fault, difference })
    }

    /// However the run has ended. An empty answer does not count beside an error message.
    pub(crate) fn has_printed_the_answer(&self, Trial { task, run, .. }: &Trial) -> bool {
        let is_right = matches!(self.fault_of_output(task, &run.stdout), Ok(None));
        is_right && (!run.stdout.is_empty() || run.ending.stderr.is_empty())
    }

    fn fault_of_output(
        &self,
        task: &Task,
        output: &[u8],
    ) -> io::Result<Option<(Fault, Difference)>> {
        if let Some(difference) = first_wrong_word(self.problem, &task.input, output)? {
            return Ok(Some((Fault::WrongWords, difference)));
        }
        let difference = match profile(self.problem).lines {
            Lines::Judged => first_wrong_line(output, &task.answer.output),
            Lines::Free => None,
        };
        Ok(difference.map(|difference| (Fault::WrongLines, difference)))
    }
}

/// A solution that was stopped dies of a signal, so the reasons to stop it come before a crash.
fn fault_of_process(run: &Run) -> Option<Fault> {
    if run.has_too_much_output {
        Some(Fault::TooMuchOutput)
    } else if let Some(overrun) = run.ending.overrun {
        Some(Fault::Over(overrun))
    } else if run.ending.status != Status::SUCCESS {
        Some(Fault::Crash(run.ending.status))
    } else {
        None
    }
}

fn first_wrong_word(
    problem: Problem,
    input: &[u8],
    output: &[u8],
) -> io::Result<Option<Difference>> {
    // `check` lets this pass, since a shell may have added it. Here there is no shell.
    if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = output {
        let message = "the output starts with a byte order mark".into();
        return Ok(Some(Difference { line: 1, column: 1, message }));
    }
    match problem.check(input, output) {
        Ok(()) => Ok(None),
        Err(CheckError::Wrong(error)) => Ok(Some(Difference {
            line: error.line() as usize,
            column: error.column() as usize,
            message: error.message().into(),
        })),
        Err(CheckError::Input(cause) | CheckError::Output(cause)) => Err(io::Error::other(cause)),
        Err(other) => Err(io::Error::other(other)),
    }
}

/// The words are right. Blanks at the end of a line, and blank lines at the very end, do not count.
fn first_wrong_line(output: &[u8], answer: &[u8]) -> Option<Difference> {
    let found_lines = output.lines().map(<[u8]>::trim_ascii_end);
    let (index, (found, expected)) =
        found_lines.zip(answer.lines()).find_position(|(found, expected)| found != expected)?;
    let found = if found.is_empty() { "a blank line".into() } else { quote(found).to_string() };
    let message = format!("expected {} alone on the line, found {found}", quote(expected));
    Some(Difference { line: index + 1, column: 1, message })
}
