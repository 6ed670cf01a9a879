//! The untidy forms that a test is also tried in.

use std::fmt;

use bstr::ByteSlice;

/// An untidy form that judges' data often has.
#[derive(Clone, Copy)]
pub(crate) enum Form {
    Crlf,
    TrailingBlanks,
    NoFinalNewline,
}

impl Form {
    pub(super) const ALL: [Self; 3] = [Self::Crlf, Self::TrailingBlanks, Self::NoFinalNewline];

    pub(super) fn apply_to(self, tidy: &[u8]) -> Vec<u8> {
        match self {
            Self::Crlf => tidy.replace("\n", "\r\n"),
            Self::TrailingBlanks => tidy.replace("\n", " \n"),
            Self::NoFinalNewline => tidy.trim_ascii_end().to_vec(),
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Crlf => "CRLF line ends",
            Self::TrailingBlanks => "trailing blanks",
            Self::NoFinalNewline => "no final newline",
        })
    }
}
