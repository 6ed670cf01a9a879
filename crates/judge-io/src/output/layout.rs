//! The rule that each word of an output stands alone at the start of its own line.

use crate::names::Word;
use crate::report::{Error, ErrorKind, Position, quote};
use crate::scan::{Gap, LineBreak};

/// What a checker asks of the gaps before the words, and what it has found.
pub(super) enum Layout {
    /// Any will do.
    Free,
    /// Each word so far has a line of its own.
    Lines,
    /// The first fault. It is held back, since a wrong word further on says more.
    Broken(Error),
}

impl Layout {
    /// Whether these `blanks` between two words leave nothing to note.
    #[inline]
    pub(super) fn allows(&self, blanks: &[u8]) -> bool {
        !matches!(self, Self::Lines)
            || blanks == b"\n"
            || LineBreak::Missing.past(blanks) == LineBreak::Clean
    }

    /// Notes a `word` at `start`, after any `gap`.
    pub(super) fn add(&mut self, gap: Gap, word: Word<'_>, start: Position) {
        let Self::Lines = self else { return };
        let next_line = if gap.is_first { Position::START } else { gap.start.down(1) };
        let word = quote(word);
        let (position, message) = match gap.line_break {
            LineBreak::Clean => return,
            LineBreak::LoneCr => (
                gap.start,
                format!(
                    "expected a line end (LF) before {word}, found a lone carriage return (CR)"
                ),
            ),
            LineBreak::Missing => {
                (start, format!("expected one word on the line, found a second: {word}"))
            }
            LineBreak::Indented => {
                (next_line, format!("expected {word} at the start of the line, found an indent"))
            }
            LineBreak::BlankLine => {
                (next_line, format!("expected {word} alone on the line, found a blank line"))
            }
        };
        *self = Self::Broken(Error::new(ErrorKind::WrongLayout, position, message));
    }

    pub(super) fn finish(self) -> Result<(), Error> {
        match self {
            Self::Free | Self::Lines => Ok(()),
            Self::Broken(fault) => Err(fault),
        }
    }
}
