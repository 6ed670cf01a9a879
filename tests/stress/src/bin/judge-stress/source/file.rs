//! Reads the user's source file.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use bstr::ByteSlice;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::language::Language;
use crate::error::{Error, as_argument};

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    /// With a mark, the file's bytes have become plain UTF-8. Any others are as they were.
    pub(crate) text: Vec<u8>,
    pub(super) mark: Option<Mark>,
}

/// A byte order mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Utf8,
    Utf16,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let bytes = fs::read(path).map_err(|cause| {
            let advice = "Give the path of a source file, or put -- before a command.";
            Error::at("cannot read", path)(cause).with_advice(advice)
        })?;
        let mut text = Vec::new();
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true).build(&bytes[..]).read_to_end(&mut text)?;
        if text.contains(&0) {
            return Err(not_text(path));
        }
        if !Language::is_known(path) {
            return Err(unknown_language(path));
        }
        let mark = if bytes.starts_with_str("\u{feff}") { Mark::Utf8 } else { Mark::Utf16 };
        Ok(Self { path: path.into(), mark: (text != bytes).then_some(mark), text })
    }

    /// Whether it is saved as that.
    pub(crate) fn is_utf8(&self) -> bool {
        self.mark != Some(Mark::Utf16) && self.text.is_utf8()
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
