use std::fmt::{self, Display};
use std::mem;
use std::sync::{Mutex, PoisonError};

use crate::names::{Batch, Word};
use crate::report::{Error, Position, WarningKind, Warnings};
use crate::scan::Window;

/// Takes the warnings and rules that concern the words of a [`Batch`].
///
/// A copy of a word stands for the first word of the current batches with the same bytes. Any
/// other word stands for the first of all.
pub struct Remarks<'a> {
    warnings: &'a mut Warnings,
    words: Words<'a>,
    /// The earliest breach so far. It is behind a lock because `require` takes `&self`.
    held_back: Mutex<Result<(), Error>>,
}

/// The words that remarks can be about.
struct Words<'a> {
    window: &'a Window,
    batches: &'a [Batch<'a>],
    origin: Origin<'a>,
}

/// Where the words of some batches lie.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Window,
    /// There is a single one, in the window, so a breach need not be held back.
    Word,
    /// They are copies of one row, which stood at these places.
    Copies(&'a [Position]),
}

impl<'a> Remarks<'a> {
    #[inline]
    pub(super) fn new(
        warnings: &'a mut Warnings,
        window: &'a Window,
        batches: &'a [Batch<'a>],
        origin: Origin<'a>,
    ) -> Self {
        Self { warnings, words: Words { window, batches, origin }, held_back: Mutex::new(Ok(())) }
    }

    /// Like [`Reader::warn`](crate::Reader::warn), at a `word` from the current batches.
    ///
    /// # Errors
    ///
    /// In strict mode, the oddity is a breach instead, as for [`require`](Self::require).
    #[inline(always)]
    pub fn warn(
        &mut self,
        word: Word<'_>,
        kind: WarningKind,
        oddity: impl Display,
        outcome: impl Display,
    ) -> Result<(), Error> {
        let outcome = self.warnings.warn(|| self.words.position(word), kind, oddity, outcome);
        outcome.or_else(|breach| self.hold_back(breach))
    }

    /// Like [`Reader::require`](crate::Reader::require), at a `word` from the current batches.
    ///
    /// # Errors
    ///
    /// In strict mode, unless `is_legal`. [`Reader::batches`](crate::Reader::batches) holds the
    /// error back, and returns it unless an earlier one turns up.
    pub fn require(
        &self,
        word: Word<'_>,
        is_legal: bool,
        breach: impl Display,
    ) -> Result<(), Error> {
        self.warnings
            .require(|| self.words.position(word), is_legal, breach)
            .or_else(|breach| self.hold_back(breach))
    }

    /// True only if every word so far has just `A` to `Z` and digits. It costs nothing, so a
    /// format in capitals can skip its search for [look-alikes](crate::LookAlikes).
    pub fn has_only_capitals(&self) -> bool {
        self.words.window.has_only_capitals()
    }

    /// False only if no word so far has a letter from `a` to `z`.
    pub fn may_have_lower_case(&self) -> bool {
        !self.has_only_capitals()
    }

    /// Whether the reader is [strict](crate::Reader::strict).
    pub fn is_strict(&self) -> bool {
        self.warnings.are_errors
    }

    /// Of what was held back and what was `taken`, the error that stands first in the input.
    #[inline]
    pub(super) fn first_error(self, taken: Result<(), Error>) -> Result<(), Error> {
        Error::earlier(self.held_back.into_inner().unwrap_or_else(PoisonError::into_inner), taken)
    }

    #[cold]
    fn hold_back(&self, breach: Error) -> Result<(), Error> {
        if matches!(self.words.origin, Origin::Word) {
            return Err(breach);
        }
        let mut held_back = self.held_back.lock().unwrap_or_else(PoisonError::into_inner);
        *held_back = Error::earlier(mem::replace(&mut held_back, Ok(())), Err(breach));
        Ok(())
    }
}

impl Words<'_> {
    /// The place of the word that is `wanted` itself, or else of the first that equals it.
    #[cold]
    fn position(&self, wanted: Word<'_>) -> Position {
        let words = self.batches.iter().enumerate().flat_map(|(column, batch)| {
            batch.words().zip(batch.spans).enumerate().map(move |(row, (word, &[start, _]))| {
                let is_same = word.as_bstr().as_ptr_range().contains(&wanted.as_bstr().as_ptr());
                (!is_same, word != wanted, row, column, start)
            })
        });
        let (.., column, start) = words.min().unwrap_or_default();
        match self.origin {
            Origin::Window | Origin::Word => self.window.position(start.into()),
            Origin::Copies(positions) => positions[column],
        }
    }
}

impl fmt::Debug for Remarks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Remarks").field("batches", &self.words.batches).finish_non_exhaustive()
    }
}
