//! Reads a long list in batches.
//!
//! A word at a time, each table lookup waits for memory before the next can start. A batch
//! at a time, they wait together, and each step is a short loop that stays in registers.

use std::array;
use std::fmt::{self, Display};
use std::io::Read;

use super::Reader;
use crate::batch::{BATCH, Batch};
use crate::error::Error;
use crate::field::Field;
use crate::position::Position;
use crate::warning::{WarningKind, Warnings};
use crate::window::Span;
use crate::word::Word;

impl<R: Read> Reader<R> {
    /// Reads `total` rows of `fields`: the fast way to read a list of names.
    ///
    /// `take` gets every word once, in a [`Batch`] for each field. The calls follow the order
    /// of the input, and a row may be split between them. A strict reader hands over one word
    /// a call, so that the first breach is the one reported. Messages number the rows.
    ///
    /// # Errors
    ///
    /// As for [`word`](Self::word), or the first error of `take`.
    #[inline(always)]
    pub fn rows<const N: usize>(
        &mut self,
        fields: [Field; N],
        total: usize,
        mut take: impl FnMut([Batch<'_>; N], &mut Remarks<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut spans = [[Span::default(); BATCH]; N];
        let (mut row, mut column) = (0, 0);
        while row < total && N > 0 {
            let mut origin = self.tokenizer.cursor();
            let most = if self.is_strict() || column > 0 { 0 } else { BATCH.min(total - row) };
            let blank = |nth, column: usize| fields[column].nth(row + nth + 1, total).blank();
            let plain_rows = self.tokenizer.take_plain_rows(blank, most, &mut spans);
            let mut lens = [plain_rows; N];
            row += plain_rows;
            if plain_rows == 0 {
                self.take_any_word(fields[column].nth(row + 1, total))?;
                origin = self.tokenizer.word_start();
                (spans[column][0], lens[column]) = (self.tokenizer.span(), 1);
                (row, column) = (row + (column + 1) / N, (column + 1) % N);
            }
            let bytes = self.tokenizer.bytes();
            let batches =
                array::from_fn(|column| Batch::new(bytes, &spans[column][..lens[column]]));
            let (text, start) = (&bytes[origin.0..], origin.1);
            let may_have_lower_case = self.tokenizer.has_had_lower_case();
            take(
                batches,
                &mut Remarks { warnings: &mut self.warnings, text, start, may_have_lower_case },
            )?;
        }
        Ok(())
    }
}

/// Takes the warnings and rules that concern the words of a [`Batch`].
pub struct Remarks<'a> {
    warnings: &'a mut Warnings,
    /// The window from where the batches start, and that place in the input.
    text: &'a [u8],
    start: Position,
    may_have_lower_case: bool,
}

impl Remarks<'_> {
    /// Like [`Reader::warn`], at a `word` from the current batches.
    ///
    /// # Errors
    ///
    /// In strict mode, the oddity is an error instead.
    #[inline(always)]
    pub fn warn(
        &mut self,
        word: Word<'_>,
        kind: WarningKind,
        oddity: impl Display,
        outcome: impl Display,
    ) -> Result<(), Error> {
        let before = word.prefix_in(self.text);
        self.warnings.warn(|| self.start.past(before), kind, oddity, outcome)
    }

    /// Like [`Reader::require`], at a `word` from the current batches.
    ///
    /// # Errors
    ///
    /// In strict mode, unless `is_legal`.
    pub fn require(
        &self,
        word: Word<'_>,
        is_legal: bool,
        breach: impl Display,
    ) -> Result<(), Error> {
        self.warnings.require(|| self.start.past(word.prefix_in(self.text)), is_legal, breach)
    }

    /// False only if no word so far has a letter from `a` to `z`. It costs nothing, so a format
    /// in capitals can skip its search for [`WarningKind::LetterCase`].
    pub fn may_have_lower_case(&self) -> bool {
        self.may_have_lower_case
    }

    /// Whether the reader is [strict](Reader::strict).
    pub fn is_strict(&self) -> bool {
        self.warnings.are_errors
    }
}

impl fmt::Debug for Remarks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Remarks").field("start", &self.start).finish_non_exhaustive()
    }
}
