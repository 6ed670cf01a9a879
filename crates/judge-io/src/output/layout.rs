//! The rule that each word of an output stands alone at the start of its own line.

use crate::names::Word;
use crate::report::{Error, ErrorKind, Position, quote};
use crate::scan::{Gap, LineBreak};

/// What a checker asks of the gaps before the words, and what it has found.
pub(super) enum Layout {
    /// Any will do.
    Free,
    /// Each of the `words` so far has a line of its own.
    Lines { words: u64 },
    /// The first fault. It is held back, since a wrong word further on says more.
    Broken(Error),
}

impl Layout {
    /// Notes a word after these `blanks`, unless they may be at fault. Says whether it has.
    #[inline]
    pub(super) fn try_add(&mut self, blanks: &[u8]) -> bool {
        let Self::Lines { words } = self else { return true };
        let is_clean = blanks == b"\n" || LineBreak::Missing.past(blanks) == LineBreak::Clean;
        *words += u64::from(is_clean);
        is_clean
    }

    /// Notes a `word`, which the tokenizer has at `start`, after any `gap`.
    pub(super) fn add(&mut self, gap: Gap, word: Word<'_>, start: Position) {
        let Self::Lines { words } = self else { return };
        // The tokenizer would count a lone CR as a line end too.
        let on_last_line = |column| Position { line: *words, column };
        let next_line = Position { line: *words + 1, column: 1 };
        let word = quote(word);
        let (position, message) = match gap.line_break {
            LineBreak::Clean => {
                *words += 1;
                return;
            }
            LineBreak::Missing if start.line > gap.start.line => (
                on_last_line(gap.start.column),
                format!(
                    "expected a line end (LF) before {word}, found a lone carriage return (CR)"
                ),
            ),
            LineBreak::Missing => (
                on_last_line(start.column),
                format!("expected one word on the line, found a second: {word}"),
            ),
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
            Self::Free | Self::Lines { .. } => Ok(()),
            Self::Broken(fault) => Err(fault),
        }
    }
}
