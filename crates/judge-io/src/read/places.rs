//! Finds the line and column of a word that was handed over in a batch.

use crate::names::{Batch, Word};
use crate::report::Position;
use crate::scan::Window;

/// The batches of one call, a column each, and where they came from.
pub(super) struct Places<'a> {
    pub(super) batches: &'a [Batch<'a>],
    origin: Origin<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    /// The words still lie in this window.
    Window(&'a Window),
    /// They are copies of one row, whose words stood at these positions.
    Copies(&'a [Position]),
}

/// One word of the batches.
struct Cell<'a> {
    word: Word<'a>,
    row: usize,
    column: usize,
}

impl<'a> Places<'a> {
    #[inline]
    pub(super) fn new(batches: &'a [Batch<'a>], origin: Origin<'a>) -> Self {
        Self { batches, origin }
    }

    /// The position of the word that `wanted` is borrowed from. If `wanted` is a copy, it is that of
    /// the first word with the same bytes, or else of the very first.
    #[cold]
    pub(super) fn position(&self, wanted: Word<'_>) -> Position {
        let address = wanted.as_bstr().as_ptr();
        let cell = self
            .first(|word| word.as_bstr().as_ptr_range().contains(&address))
            .or_else(|| self.first(|word| word == wanted))
            .or_else(|| self.first(|_| true))
            .expect("a call has at least one word");
        match self.origin {
            Origin::Window(window) => {
                let [start, _] = self.batches[cell.column].spans[cell.row];
                window.position(start.into())
            }
            Origin::Copies(positions) => positions[cell.column],
        }
    }

    /// In the order of the input, the first word that `matches`.
    fn first(&self, matches: impl Fn(Word<'_>) -> bool) -> Option<Cell<'a>> {
        let cells = self.batches.iter().enumerate().flat_map(|(column, batch)| {
            batch.words().enumerate().map(move |(row, word)| Cell { word, row, column })
        });
        cells.filter(|cell| matches(cell.word)).min_by_key(|cell| (cell.row, cell.column))
    }
}
