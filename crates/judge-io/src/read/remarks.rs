use std::cell::RefCell;
use std::fmt::{self, Display};

use super::mode::Mode;
use super::places::Places;
use crate::names::Word;
use crate::report::{Error, WarningKind, WarningLog};

/// Takes the warnings and rules that concern the words of a [`Batch`](crate::Batch).
///
/// A copy of a word stands for the first word of the current batches with the same bytes. Any
/// other word stands for the first of all.
pub struct Remarks<'a> {
    mode: Mode,
    warnings: &'a mut WarningLog,
    places: Places<'a>,
    /// The earliest breach so far.
    first_breach: RefCell<Result<(), Error>>,
}

impl<'a> Remarks<'a> {
    #[inline]
    pub(super) fn new(mode: Mode, warnings: &'a mut WarningLog, places: Places<'a>) -> Self {
        Self { mode, warnings, places, first_breach: RefCell::new(Ok(())) }
    }

    /// Like [`Reader::warn`](crate::Reader::warn), at a `word` from the current batches.
    ///
    /// In strict mode the oddity is a breach instead, which comes out as one of
    /// [`require`](Self::require) does.
    ///
    /// # Errors
    ///
    /// None: it always returns `Ok`.
    #[inline(always)]
    pub fn warn(
        &mut self,
        word: Word<'_>,
        kind: WarningKind,
        oddity: impl Display,
        outcome: impl Display,
    ) -> Result<(), Error> {
        let position = || self.places.position(word);
        if let Err(breach) = self.mode.warn(self.warnings, position, kind, oddity, outcome) {
            self.hold_back(breach);
        }
        Ok(())
    }

    /// Like [`Reader::require`](crate::Reader::require), at a `word` from the current batches.
    ///
    /// In strict mode, unless `is_legal`, the `breach` is held back. It comes out as the error of
    /// [`Reader::batches`](crate::Reader::batches), unless that has one from earlier in the input.
    ///
    /// # Errors
    ///
    /// None: it always returns `Ok`, so the code after it runs even on an illegal word.
    pub fn require(
        &self,
        word: Word<'_>,
        is_legal: bool,
        breach: impl Display,
    ) -> Result<(), Error> {
        if let Err(breach) = self.mode.require(|| self.places.position(word), is_legal, breach) {
            self.hold_back(breach);
        }
        Ok(())
    }

    /// Whether the reader is [strict](crate::Reader::strict).
    pub fn is_strict(&self) -> bool {
        self.mode == Mode::Strict
    }

    #[inline]
    pub(super) fn into_first_breach(self) -> Result<(), Error> {
        self.first_breach.into_inner()
    }

    #[cold]
    fn hold_back(&self, breach: Error) {
        let so_far = self.first_breach.replace(Ok(()));
        *self.first_breach.borrow_mut() = Error::earlier(so_far, Err(breach));
    }
}

impl fmt::Debug for Remarks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Remarks").field("batches", &self.places.batches).finish_non_exhaustive()
    }
}
