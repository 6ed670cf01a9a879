//! The command line that the binaries share: solve, `--explain`, `--validate` and `--check`.
//!
//! This module alone prints, and needs the `cli` feature. It may use every other folder.

mod args;
mod job;
mod report;
mod stream;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

pub use job::{Failure, Job};
pub use stream::Source;

use crate::{CheckError, Error, Reader};
use args::Mode;
use report::{Exit, Reporter, say};

type Answer = fn(&mut Job) -> Result<(), Failure>;
type Validate = fn(Source) -> Result<(), Error>;
type Check = fn(&mut Reader<Source>, Source) -> Result<(), CheckError>;

/// One problem's binary.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    name: &'static str,
    version: &'static str,
    about: &'static str,
}

impl Program {
    /// A program with these texts for `--help` and `--version`.
    pub const fn new(name: &'static str, version: &'static str, about: &'static str) -> Self {
        Self { name, version, about }
    }

    /// Does what the process's arguments ask, and returns the exit code for `main`.
    ///
    /// `answer` reads the job's input and prints each answer. `validate` gets a test, and
    /// `check` an input and an output.
    pub fn run(self, answer: Answer, validate: Validate, check: Check) -> ExitCode {
        let outcome = match args::parse(self) {
            Ok(Mode::Answer { input, explain }) => Job::run(&input, explain, answer),
            Ok(Mode::Validate { inputs }) => {
                let failures =
                    inputs.iter().filter_map(|input| run_validate(input, validate).err());
                failures.max().map_or(Ok(()), Err)
            }
            Ok(Mode::Check { input, output }) => run_check(&input, &output, check),
            Err(usage) if usage.use_stderr() => {
                say(usage.to_string().trim_end());
                Err(Exit::Usage)
            }
            Err(help) => {
                let written = stream::stdout().and_then(|mut out| write!(out, "{help}"));
                written.or_else(|cause| report::write_failure(&cause))
            }
        };
        outcome.map_or_else(|exit| ExitCode::from(exit as u8), |()| ExitCode::SUCCESS)
    }
}

fn run_validate(path: &Path, validate: Validate) -> Result<(), Exit> {
    let reporter = Reporter::new(path);
    validate(reporter.open()?).map_err(|error| reporter.error(&error))?;
    say(format_args!("{}: ok: a legal test", reporter.name()));
    Ok(())
}

fn run_check(input: &Path, output: &Path, check: Check) -> Result<(), Exit> {
    let mut on_input = Reporter::new(input);
    let on_output = Reporter::new(output);
    let mut reader = Reader::new(on_input.open()?);
    let output = on_output.open()?;
    let start = Arc::clone(&output.start);
    let outcome = check(&mut reader, output);
    // Some judges go by the first word of a checker's messages.
    if outcome.is_ok() {
        say(format_args!("ok {}: accepted", on_output.name()));
    }
    on_input.last_warnings(&reader);
    if let Ok(start) = start.lock()
        && let [0xEF, 0xBB, 0xBF] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = start[..]
    {
        say(format_args!(
            "{}:1:1: warning: the output starts with a byte order mark, or is UTF-16; that may be \
             the shell's doing, but a judge refuses a program that prints it",
            on_output.name()
        ));
    }
    outcome.map_err(|error| match error {
        CheckError::Wrong(error) | CheckError::Output(error) => on_output.error(&error),
        CheckError::Input(error) => {
            on_input.error(&error);
            Exit::Failed
        }
    })
}
