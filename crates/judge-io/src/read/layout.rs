//! Holds a word, and the gap before it, against the word's field.

use std::fmt;
use std::io::Read;

use super::mode::Mode;
use super::{Field, Reader};
use crate::names::{Span, Word};
use crate::report::{Error, ErrorKind, WarningKind, quote};
use crate::scan::Gap;

/// A line with the wrong number of words.
#[derive(Clone, Copy)]
pub(super) struct OddLine {
    number: u64,
    /// "more" or "fewer".
    amount: &'static str,
}

impl fmt::Display for OddLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} has {} words than the format puts there", self.number, self.amount)
    }
}

impl<R: Read> Reader<R> {
    /// Whether a ready word, after the `previous` one, is a `field` with no warning or error.
    #[inline(always)]
    pub(super) fn fits(&self, previous: Span, span: Span, field: Field) -> bool {
        let window = &self.tokenizer.window;
        match self.mode {
            Mode::Lenient => {
                field.place().allows(window.starts_line(span[0])) || self.odd_line.is_some()
            }
            Mode::Strict => {
                self.tokenizer.between(previous, span) == [field.blank()]
                    && field.admits(Word::at(&window.bytes, span))
            }
        }
    }

    /// Takes the word for `field`, whether or not it is ready and fits.
    #[cold]
    #[inline(never)]
    pub(super) fn take_any_word(&mut self, field: Field) -> Result<(), Error> {
        let gap = self.tokenizer.skip_gap(self.wait())?;
        self.mode.require_gap(gap, field.blank())?;
        if self.tokenizer.is_at_end() {
            return Err(self.early_end(gap, field));
        }
        gap.require_no_ctrl_z()?;
        self.tokenizer.take_word(self.wait())?;
        if !gap.is_first && self.odd_line.is_none() {
            self.warn_of_odd_line(gap, field)?;
        }
        match self.mode {
            Mode::Lenient => Ok(()),
            Mode::Strict => self.refuse(field.word_breach(self.tokenizer.word())),
        }
    }

    fn warn_of_odd_line(&mut self, gap: Gap, field: Field) -> Result<(), Error> {
        let start = self.tokenizer.position();
        let starts_line = start.line > gap.start.line;
        if field.place().allows(starts_line) {
            return Ok(());
        }
        // If the word starts a line, the odd line is the one before.
        let position = if starts_line { gap.start } else { start };
        let amount = if starts_line { "fewer" } else { "more" };
        self.odd_line = Some(OddLine { number: position.line, amount });
        let source = if starts_line { format!(" on line {}", start.line) } else { String::new() };
        let word = quote(self.tokenizer.word());
        let oddity = format_args!("this line has {amount} words than the format puts here");
        let outcome = format_args!("{word}{source} is read as {field}");
        self.mode.warn(&mut self.warnings, || position, WarningKind::LineShape, oddity, outcome)
    }

    fn early_end(&self, gap: Gap, field: Field) -> Error {
        let kind = if gap.is_first { ErrorKind::Empty } else { ErrorKind::EarlyEnd };
        let fault = match self.case {
            _ if gap.is_first => "the input is empty".into(),
            0 => "the input ends early".into(),
            case => format!("case {case} ends early"),
        };
        self.error(kind, format_args!("{fault}: expected {field}, found the end of the input"))
    }
}
