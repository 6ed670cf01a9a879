use std::fmt::{self, Display};
use std::mem;
use std::sync::{Mutex, PoisonError};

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
    /// The earliest breach so far. `require` takes `&self`, and a `RefCell` would cost this type its
    /// `Sync`, so it is behind a lock. It is `None` only for the deprecated `rows`, whose callers
    /// get a breach at once.
    first_breach: Option<Mutex<Result<(), Error>>>,
}

impl<'a> Remarks<'a> {
    /// Remarks that return a breach at once.
    #[inline]
    pub(crate) fn new(mode: Mode, warnings: &'a mut WarningLog, places: Places<'a>) -> Self {
        Self { mode, warnings, places, first_breach: None }
    }

    /// Remarks that keep the earliest breach for [`into_first_breach`](Self::into_first_breach).
    #[inline]
    pub(super) fn holding_back(
        mode: Mode,
        warnings: &'a mut WarningLog,
        places: Places<'a>,
    ) -> Self {
        Self { mode, warnings, places, first_breach: Some(Mutex::new(Ok(()))) }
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
        let position = || self.places.position(word);
        let warned = self.mode.warn(self.warnings, position, kind, oddity, outcome);
        warned.or_else(|breach| self.hold_back(breach))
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
        let required = self.mode.require(|| self.places.position(word), is_legal, breach);
        required.or_else(|breach| self.hold_back(breach))
    }

    /// Whether the reader is [strict](crate::Reader::strict).
    pub fn is_strict(&self) -> bool {
        self.mode == Mode::Strict
    }

    #[inline]
    pub(super) fn into_first_breach(self) -> Result<(), Error> {
        let Some(first) = self.first_breach else { return Ok(()) };
        first.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    #[cold]
    fn hold_back(&self, breach: Error) -> Result<(), Error> {
        let Some(first) = &self.first_breach else { return Err(breach) };
        let mut first = first.lock().unwrap_or_else(PoisonError::into_inner);
        let so_far = mem::replace(&mut *first, Ok(()));
        *first = Error::earlier(so_far, Err(breach));
        Ok(())
    }
}

impl fmt::Debug for Remarks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Remarks").field("batches", &self.places.batches).finish_non_exhaustive()
    }
}
