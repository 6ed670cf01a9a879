//! What is run as the solution.

use std::ffi::OsString;
use std::process::Command;

use judge_stress::Runtime;

use crate::error::Error;
use crate::limits::Limits;
use crate::process::{self, Run};
use crate::source::{Build, Language};

pub(crate) enum Program {
    /// The user's own program and its arguments. It runs in the user's folder.
    Command(Vec<OsString>),
    File(Box<Build>),
}

impl Program {
    pub(crate) fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        match self {
            Self::Command(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                process::run(command, input, limits)
            }
            Self::File(build) => build.run(input, limits),
        }
    }

    pub(crate) fn build(&self) -> Option<&Build> {
        match self {
            Self::Command(_) => None,
            Self::File(build) => Some(build),
        }
    }

    pub(crate) fn sanitizable(&self) -> Option<&Build> {
        self.build().filter(|build| build.has_sanitizers())
    }

    /// That of a file is certain, and that of a command a guess.
    pub(crate) fn runtime(&self) -> Runtime {
        match self {
            Self::Command(words) => {
                Language::of_command(words).map_or(Runtime::Native, |language| language.runtime)
            }
            Self::File(build) => build.recipe.tool.runtime,
        }
    }
}
