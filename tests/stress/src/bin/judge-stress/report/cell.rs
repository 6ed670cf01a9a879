//! Fits a line of an input or an output into a table, so that its words can still be told apart.

use bstr::ByteSlice;
use judge_io::escape;

use super::text::show;

/// Any legal name fits, and three such cells fit a section.
const WIDTH: usize = 30;
/// Two such words fit, with their blanks and the mark for more.
const SHARED_WIDTH: usize = 13;

/// A line that is too long has its long words cut, and loses whole words from its end.
pub(super) fn cell(line: &[u8]) -> String {
    let line = line.trim_end_with(|blank| blank == ' ');
    let whole = escape(line).to_string();
    if whole.chars().count() <= WIDTH {
        return whole;
    }
    let width = if line.iter().any(u8::is_ascii_whitespace) { SHARED_WIDTH } else { WIDTH };
    let mut cell = String::new();
    for piece in line.split_inclusive(u8::is_ascii_whitespace) {
        let (word, blank) = piece.split_at(piece.trim_ascii_end().len());
        let longer = format!("{cell}{}{}", cut(word, width), escape(blank));
        if !cell.is_empty() && longer.chars().count() >= WIDTH {
            return cell + "…";
        }
        cell = longer;
    }
    cell
}

/// A word that is too long loses its middle, and is followed by its length.
fn cut(word: &[u8], width: usize) -> String {
    let whole = escape(word).to_string();
    if whole.chars().count() <= width {
        return whole;
    }
    let length = format!("[{}]", word.chars().count());
    show(word, width - length.len()) + &length
}
