//! What is run as the solution.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::process::Command;

use itertools::Itertools;

use crate::error::Error;
use crate::limits::Limits;
use crate::process::{self, Run};
use crate::source::Build;

pub(crate) enum Program {
    /// The user's own program and its arguments. It runs in the user's folder.
    Command(Vec<OsString>),
    File(Box<Build>),
}

/// What a program runs on, unless that is the machine itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Runtime {
    Java,
    CPython,
    PyPy,
    Node,
}

impl Program {
    pub(crate) fn run(&self, input: &[u8], limits: Limits, most_output: u64) -> Result<Run, Error> {
        match self {
            Self::Command(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                process::run(command, input, limits, most_output)
            }
            Self::File(build) => build.run(input, limits, most_output),
        }
    }

    pub(crate) fn build(&self) -> Option<&Build> {
        match self {
            Self::Command(_) => None,
            Self::File(build) => Some(build),
        }
    }

    /// It goes by the names of the programs in the command.
    pub(crate) fn runtime(&self) -> Option<Runtime> {
        let command = match self {
            Self::Command(words) => words.iter().map(|word| word.display()).join(" "),
            Self::File(build) => build.run_command(),
        };
        command.split(' ').find_map(|word| {
            let name = word.rsplit(['/', '\\']).next()?.trim_end_matches(EXE_SUFFIX);
            match name.trim_end_matches(|sign: char| sign == '.' || sign.is_ascii_digit()) {
                "java" => Some(Runtime::Java),
                "python" | "py" => Some(Runtime::CPython),
                "pypy" => Some(Runtime::PyPy),
                "node" | "nodejs" => Some(Runtime::Node),
                _ => None,
            }
        })
    }
}
