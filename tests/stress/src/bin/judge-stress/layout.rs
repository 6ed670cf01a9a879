//! The ways in which files with the same words on each line can differ.

use std::fmt;

use bstr::ByteSlice;
use itertools::Itertools;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// An untidy form that judges' data often has.
#[derive(Clone, Copy)]
pub(crate) enum Form {
    Crlf,
    TrailingBlanks,
    NoFinalNewline,
}

impl Form {
    pub(crate) const ALL: [Self; 3] = [Self::Crlf, Self::TrailingBlanks, Self::NoFinalNewline];

    pub(crate) fn apply_to(self, tidy: &[u8]) -> Vec<u8> {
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

/// Says what makes `input` untidy.
pub(crate) fn untidiness(input: &[u8]) -> String {
    let padded_line = lines(input).position(|line| line != line.trim_ascii_end());
    let oddities = [
        input.starts_with(BYTE_ORDER_MARK).then(|| "a byte order mark".into()),
        input.contains_str("\r\n").then(|| Form::Crlf.to_string()),
        padded_line.map(|index| format!("a blank at the end of line {}", index + 1)),
        (!input.ends_with(b"\n")).then(|| Form::NoFinalNewline.to_string()),
    ];
    let list = oddities.iter().flatten().join(", and ");
    if list.is_empty() { "extra blanks or blank lines".into() } else { list }
}

/// The same words on each line, laid out as in a legal test.
pub(crate) fn tidy(input: &[u8]) -> Vec<u8> {
    let mut tidy = Vec::new();
    for (_, line) in filled_lines(input) {
        tidy.extend(bstr::join(" ", words(line)));
        tidy.push(b'\n');
    }
    tidy
}

/// The lines that [`tidy`] keeps, each after its number.
pub(crate) fn filled_lines(input: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let text = input.strip_prefix(BYTE_ORDER_MARK).unwrap_or(input);
    (1..).zip(lines(text)).filter(|(_, line)| !line.trim_ascii().is_empty())
}

/// Lines as `judge-io` counts them: they end with LF, CRLF or CR.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.lines().flat_map(|line| line.split(|&byte| byte == b'\r'))
}

pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    // A vertical tab is white space to a judge, but not to `is_ascii_whitespace`.
    text.split(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).filter(|word| !word.is_empty())
}
