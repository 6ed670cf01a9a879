//! Fits text to the screen, and makes it safe to print.

use bstr::ByteSlice;
use itertools::Itertools;
use judge_io::{Columns, escape};
use textwrap::{Options, WordSplitter};

const WIDTH: usize = 80;
/// For a tool's own lines, which are often longer than ours.
pub(super) const SECTION_WIDTH: usize = 98;
/// For a line that a cut would spoil: an exception, a compiler's message, or code over a caret.
pub(super) const LONG_WIDTH: usize = 240;

pub(super) fn paragraph(text: &str) -> Vec<String> {
    wrap(&escape(text).to_string(), WIDTH)
}

/// Breaks `text` between its words, and within one that is too long for a line.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

pub(super) fn paragraphs(texts: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
    texts.into_iter().flat_map(|text| paragraph(text.as_ref())).collect()
}

/// A `title` over indented `lines`, or nothing if there are none.
pub(super) fn section(title: &str, lines: &[String]) -> Vec<String> {
    let title = (!lines.is_empty()).then(|| title.into());
    title.into_iter().chain(lines.iter().map(|line| indent(line))).collect()
}

/// Puts `columns` of cells side by side, with a blank line above and below.
pub(super) fn table(columns: &[Vec<String>; 3]) -> Vec<String> {
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let row = |nth| columns.each_ref().map(|cells| cells.get(nth).map_or("", String::as_str));
    let rows = (0..height).map(row);
    let mut text = Vec::new();
    Columns::fit(" | ", rows.clone()).write_rows(&mut text, rows).expect("a vector takes all");
    let lines = text.lines().map(|line| indent(&line.to_str_lossy()));
    [String::new()].into_iter().chain(lines).chain([String::new()]).collect()
}

/// The first lines of `text`, and then a count of the others.
pub(super) fn excerpt(
    text: &[u8],
    most_lines: usize,
    show: impl Fn(&[u8]) -> String,
) -> Vec<String> {
    let total = text.lines().count();
    let shown = if total > most_lines { most_lines - 1 } else { total };
    let rest = match total - shown {
        0 => text.is_empty().then(|| "(nothing)".into()),
        more => Some(format!("({more} more lines)")),
    };
    text.lines().take(shown).map(show).chain(rest).collect()
}

/// Escapes what is not printable. A long line loses its middle, since names often differ last.
pub(super) fn show(line: &[u8], width: usize) -> String {
    let letters = escape(line).to_string().chars().collect_vec();
    if letters.len() <= width {
        return String::from_iter(letters);
    }
    let first = width / 2;
    let last = (width - 1) / 2;
    letters[..first].iter().chain(&['…']).chain(&letters[letters.len() - last..]).collect()
}

fn indent(line: &str) -> String {
    format!("  {line}").trim_end().into()
}
