//! What is run as the solution.

use std::ffi::OsString;
use std::process::Command;

use crate::error::Error;
use crate::limits::Limits;
use crate::process::{self, Run};
use crate::source::Build;

pub(crate) enum Program {
    /// The user's own program and its arguments. It runs in the user's folder.
    Command(Vec<OsString>),
    /// It has been built from the user's source file.
    Built(Build),
}

impl Program {
    pub(crate) fn run(&self, input: &[u8], limits: Limits, most_output: u64) -> Result<Run, Error> {
        match self {
            Self::Command(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                process::run(command, input, limits, most_output)
            }
            Self::Built(build) => build.run(input, limits, most_output),
        }
    }

    /// Fails if the tools that we have chosen could run no solution at all.
    pub(crate) fn require_working_tools(&self) -> Result<(), Error> {
        let Self::Built(build) = self else { return Ok(()) };
        match build.require_working_tools() {
            // That says nothing against them.
            Err(Error::Interrupted) => Ok(()),
            outcome => outcome,
        }
    }

    /// Whether a heap that we have capped at the memory limit was full.
    pub(crate) fn has_run_out_of_memory(&self, run: &Run) -> bool {
        matches!(self, Self::Built(build) if build.has_run_out_of_memory(run))
    }

    pub(crate) fn is_command(&self) -> bool {
        matches!(self, Self::Command(_))
    }
}
