//! Holds a word, and the gap before it, against the word's field.

use std::io::Read;

use super::field::Place;
use super::reader::Progress;
use super::{Field, Reader};
use crate::names::{Span, Word};
use crate::report::{Error, ErrorKind, WarningKind, quote};
use crate::scan::Gap;

impl<R: Read> Reader<R> {
    /// Whether a ready word, after the `previous` one, is a `field` with no warning or error.
    #[inline(always)]
    pub(super) fn fits(&self, previous: Span, span: Span, field: Field) -> bool {
        let window = &self.tokenizer.window;
        if self.is_strict() {
            return self.tokenizer.between(previous, span) == [field.blank()]
                && field.admits(Word::at(&window.bytes, span));
        }
        field.place().allows(window.starts_line(span[0])) || self.has_odd_line
    }

    /// Takes the word for `field`, whether or not it is ready and fits.
    #[cold]
    #[inline(never)]
    pub(super) fn take_any_word(&mut self, field: Field) -> Result<(), Error> {
        let gap = self.skip_gap()?;
        self.require_gap(gap, field.blank())?;
        if self.tokenizer.is_at_end() {
            return Err(self.early_end(field));
        }
        gap.require_no_ctrl_z()?;
        self.tokenizer.take_word()?;
        if self.progress == Progress::NoWordYet {
            self.progress = Progress::Reading;
        } else if !self.has_odd_line {
            self.warn_of_odd_line(gap, field)?;
        }
        self.refuse(self.is_strict().then(|| field.word_breach(self.tokenizer.word())).flatten())
    }

    pub(super) fn skip_gap(&mut self) -> Result<Gap, Error> {
        self.tokenizer.skip_gap(self.is_strict())
    }

    /// In strict mode, a gap is one `blank`, and there is none before the first word.
    pub(super) fn require_gap(&self, gap: Gap, blank: u8) -> Result<(), Error> {
        if !self.is_strict() {
            return Ok(());
        }
        gap.require_exactly((self.progress != Progress::NoWordYet).then_some(blank.into()))
    }

    fn warn_of_odd_line(&mut self, gap: Gap, field: Field) -> Result<(), Error> {
        let start = self.tokenizer.position();
        let (position, amount, source) = match field.place() {
            place if place.allows(start.line > gap.start.line) => return Ok(()),
            Place::First => (start, "more", String::new()),
            _ => (gap.start, "fewer", format!(" on line {}", start.line)),
        };
        let word = quote(self.tokenizer.word());
        let oddity = format_args!("this line has {amount} words than the format puts here");
        let outcome = format_args!("{word}{source} is read as {field}");
        self.has_odd_line = true;
        self.warnings.warn(|| position, WarningKind::LineShape, oddity, outcome)
    }

    fn early_end(&self, field: Field) -> Error {
        let (kind, fault) = match (self.progress, self.case) {
            (Progress::NoWordYet, _) => (ErrorKind::Empty, "the input is empty".into()),
            (_, 0) => (ErrorKind::EarlyEnd, "the input ends early".into()),
            (_, case) => (ErrorKind::EarlyEnd, format!("case {case} ends early")),
        };
        self.error(kind, format_args!("{fault}: expected {field}, found the end of the input"))
    }
}
