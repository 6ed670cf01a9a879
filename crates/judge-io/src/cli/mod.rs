//! The command line that the binaries share: solve, `--explain`, `--validate` and `--check`.
//!
//! This module alone prints, and needs the `cli` feature. It may use every other folder.

mod args;
mod check;
mod job;
mod report;
mod stream;
mod tied;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

pub use job::{Failure, Job};
pub use stream::Source;

use crate::Error;
use args::Mode;
use check::Check;
use job::Answer;
use report::{Exit, Reporter, say};

type Validate = fn(Source) -> Result<(), Error>;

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
        let outcome = match args::parse(args::command(self.name, self.version, self.about)) {
            Ok(Mode::Answer { input, explain }) => Job::run(&input, explain, answer),
            Ok(Mode::Validate { inputs }) => {
                let failures =
                    inputs.iter().filter_map(|input| run_validate(input, validate).err());
                failures.max().map_or(Ok(()), Err)
            }
            Ok(Mode::Check { input, output }) => check::run(&input, &output, check),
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
