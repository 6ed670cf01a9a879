//! Turns a source file into something that runs, as a judge does. It knows no problem.
//!
//! `language` has the commands, `java` finds the names that Java's need, and `build` runs them.

mod build;
mod java;
mod language;

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::decode::decode;
use crate::error::{Error, as_argument};
use crate::limits::Memory;
use crate::process::Run;
use crate::progress;
pub(crate) use build::{BUILD_LIMITS, Build};
pub(crate) use language::Language;

pub(crate) struct Source {
    path: PathBuf,
    language: &'static Language,
    text: Vec<u8>,
}

/// A build, and the compiler's run if that has refused it.
pub(crate) struct Built {
    pub(crate) build: Build,
    pub(crate) refusal: Option<Run>,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let bytes = fs::read(path).map_err(|cause| {
            let advice = "Give the path of a source file, or put -- before a command.";
            Error::at("cannot read", path)(cause).with_advice(advice)
        })?;
        let text = decode(&bytes);
        if text.contains(&0) {
            return Err(not_text(path));
        }
        let language = Language::of(path).ok_or_else(|| unknown_language(path))?;
        Ok(Self { path: path.into(), language, text })
    }

    /// Builds it for the newest standard that the compiler knows. A refusal counts only if the same
    /// commands work for a program that does nothing.
    pub(crate) fn build(&self, memory: Memory) -> Result<Built, Error> {
        let _progress = progress::show("building {spinner}");
        let mut standards = self.language.standards.iter().peekable();
        loop {
            let build = Build::new(self, standards.next().unwrap_or(&""), memory)?;
            let Some(refusal) = build.compile()? else {
                return Ok(Built { build, refusal: None });
            };
            match build.require_working_tools() {
                Ok(()) => return Ok(Built { build, refusal: Some(refusal) }),
                Err(_) if standards.peek().is_some() && refusal.ending.overrun.is_none() => {}
                Err(error) => return Err(error),
            }
        }
    }
}

fn not_text(path: &Path) -> Error {
    let is_bare_name = path.components().count() == 1;
    let as_program = if is_bare_name { Path::new(".").join(path) } else { path.into() };
    Error::at("cannot build", path)(io::Error::other("it is not text")).with_advice(format!(
        "Give the source file. Or, if this is a program, put -- before it: -- {}",
        as_argument(&as_program)
    ))
}

fn unknown_language(path: &Path) -> Error {
    let cause = format!("its name ends with none of {}", Language::all_extensions());
    Error::at("cannot build", path)(io::Error::other(cause)).with_advice(
        "For another language, give the command that runs it after --, as in: -- ruby mine.rb",
    )
}
