//! Holds the gap before a word against the place that the format gives the word.

use std::io::Read;

use super::{Progress, Reader};
use crate::error::{Error, ErrorKind};
use crate::field::{Field, Place};
use crate::gap::Gap;
use crate::quote::quote;
use crate::warning::WarningKind;

impl<R: Read> Reader<R> {
    /// Takes the word for `field` without the shortcut for plain words.
    #[cold]
    #[inline(never)]
    pub(super) fn take_any_word(&mut self, field: Field) -> Result<(), Error> {
        let gap = self.tokenizer.skip_gap()?;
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
        if self.is_strict() {
            self.refuse(field.word_breach(self.tokenizer.word().as_bstr()))?;
        }
        Ok(())
    }

    /// In strict mode, a gap is one `blank`, and there is none before the first word.
    pub(super) fn require_gap(&self, gap: Gap, blank: u8) -> Result<(), Error> {
        if !self.is_strict() {
            return Ok(());
        }
        gap.require_exactly((self.progress != Progress::NoWordYet).then_some(blank.into()))
    }

    fn warn_of_odd_line(&mut self, gap: Gap, field: Field) -> Result<(), Error> {
        let start = self.tokenizer.start;
        let (position, amount, source) = match (field.place(), start.line > gap.start.line) {
            (Place::First, false) => (start, "more", String::new()),
            (Place::Later, true) => (gap.start, "fewer", format!(" on line {}", start.line)),
            _ => return Ok(()),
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
