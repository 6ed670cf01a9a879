//! Reads the user's source file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bstr::ByteSlice;

use super::language::Language;
use crate::decode::decode;
use crate::error::{Error, as_argument};

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) text: Vec<u8>,
    /// Whether it is saved as that.
    pub(crate) is_utf8: bool,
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
        if !Language::is_known(path) {
            return Err(unknown_language(path));
        }
        Ok(Self { path: path.into(), text, is_utf8: bytes.is_utf8() })
    }

    pub(crate) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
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
