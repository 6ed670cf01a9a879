//! Turns a source file into something that runs, as a judge does. It knows no problem.
//!
//! `language` has the commands, `java` finds the names that Java's need, and `build` runs them.

mod build;
mod java;
mod language;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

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
        let file = File::open(path).map_err(Error::at("cannot read", path))?;
        let Some(language) = Language::of(path) else {
            let extensions = Language::all_extensions();
            return Err(no_source(path, format!("its name ends with none of {extensions}")));
        };
        let text = decode(file).map_err(Error::at("cannot read", path))?;
        if text.contains(&0) {
            return Err(no_source(path, "it is not text".into()));
        }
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

/// With a byte order mark, the text becomes plain UTF-8. Any other bytes stay as they are.
pub(crate) fn decode(file: impl Read) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(file)
        .read_to_end(&mut text)?;
    Ok(text)
}

fn no_source(path: &Path, reason: String) -> Error {
    let is_bare_name = path.components().count() == 1;
    let as_program = if is_bare_name { Path::new(".").join(path) } else { path.into() };
    Error::at("cannot build", path)(io::Error::other(reason)).with_advice(format!(
        "Give the source file. For a program, or another language, give the command that runs it \
         after --, as in: -- {}",
        as_argument(&as_program)
    ))
}
