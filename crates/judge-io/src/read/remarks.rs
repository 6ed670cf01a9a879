use std::fmt::{self, Display};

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
        Self { warnings, words: Words { window, batches, origin } }
    }

    /// Like [`Reader::warn`](crate::Reader::warn), at a `word` from the current batches.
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
        self.warnings.warn(|| self.words.position(word), kind, oddity, outcome)
    }

    /// Like [`Reader::require`](crate::Reader::require), at a `word` from the current batches.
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
        self.warnings.require(|| self.words.position(word), is_legal, breach)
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
            Origin::Window => self.window.position(start.into()),
            Origin::Copies(positions) => positions[column],
        }
    }
}

impl fmt::Debug for Remarks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Remarks").field("batches", &self.words.batches).finish_non_exhaustive()
    }
}
