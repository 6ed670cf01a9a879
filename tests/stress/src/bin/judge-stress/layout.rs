//! The ways in which files that are read as the same test can differ.

use std::fmt;

use bstr::ByteSlice;
use itertools::Itertools;
use judge_stress::Problem;

use crate::decode::decode;
use crate::problems::profile;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Old editors end a file with it.
const CTRL_Z: char = '\x1a';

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
pub(crate) fn untidiness(problem: Problem, input: &[u8]) -> String {
    let text = decode(input);
    let padded_line = lines(&text).position(|line| line != line.trim_ascii_end());
    let odd_blank = text.chars().find(|&sign| is_blank(sign) && !sign.is_ascii_whitespace());
    let is_wrapped = filled_lines(input).len() > tidy(problem, input).lines().count();
    let encoding = if input.starts_with(BYTE_ORDER_MARK) { "a byte order mark" } else { "UTF-16" };
    let oddities = [
        (text != input).then(|| encoding.into()),
        text.contains_str("\r\n").then(|| Form::Crlf.to_string()),
        padded_line.map(|index| format!("a blank at the end of line {}", index + 1)),
        odd_blank.map(|sign| format!("the character U+{:04X}", u32::from(sign))),
        is_wrapped.then(|| "one line wrapped over several".into()),
        (!text.trim_end_with(|sign| sign == CTRL_Z).ends_with(b"\n"))
            .then(|| Form::NoFinalNewline.to_string()),
    ];
    let list = oddities.iter().flatten().join(", and ");
    if list.is_empty() { "extra blanks or blank lines".into() } else { list }
}

/// The same test, in the layout of a legal one.
pub(crate) fn tidy(problem: Problem, input: &[u8]) -> Vec<u8> {
    let mut lines = filled_lines(input).into_iter().map(|(_, line)| line).collect_vec();
    (profile(problem).join_wrapped_lines)(&mut lines);
    lines.into_iter().flat_map(|line| line.into_iter().chain([b'\n'])).collect()
}

pub(crate) fn is_tidy(problem: Problem, input: &[u8]) -> bool {
    tidy(problem, input) == input
}

/// Each line that has words: its number, and its words with single spaces.
pub(crate) fn filled_lines(input: &[u8]) -> Vec<(usize, Vec<u8>)> {
    let text = decode(input);
    let tidy_lines = lines(&text).map(|line| bstr::join(" ", line.fields_with(is_blank)));
    (1..).zip(tidy_lines).filter(|(_, line)| !line.is_empty()).collect()
}

/// What `judge-io` takes for a blank in an input.
fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\u{200b}' | '\u{feff}' | CTRL_Z)
}

/// Lines as `judge-io` counts them: they end with LF, CRLF or CR.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.lines().flat_map(|line| line.split(|&byte| byte == b'\r'))
}

/// The words of an output.
pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    // A vertical tab is white space to a judge, but not to `is_ascii_whitespace`.
    text.split(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).filter(|word| !word.is_empty())
}
