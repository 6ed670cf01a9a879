use std::fmt;

use super::Word;

/// The most words in a batch: enough cache misses to overlap, in arrays that cost a tiny
/// case little.
pub(crate) const BATCH: usize = 64;

/// The longest word that is read.
pub(crate) const MAX_WORD_BYTES: usize = 1024;

/// Holds the words of a batch. A whole block follows any `u16`, which saves bounds checks.
pub(crate) type Buffer = [u8; (1 << 16) + 64];

/// Where a word starts and ends in a [`Buffer`].
pub(crate) type Span = [u16; 2];

/// The next few words of one field, from [`Reader::batches`](crate::Reader::batches).
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    bytes: &'a Buffer,
    pub(crate) spans: &'a [Span],
}

impl<'a> Batch<'a> {
    #[inline]
    pub(crate) fn new(bytes: &'a Buffer, spans: &'a [Span]) -> Self {
        Self { bytes, spans }
    }

    #[inline]
    pub(super) fn word(self, nth: usize) -> Word<'a> {
        Word::at(self.bytes, self.spans[nth])
    }

    /// At least the words' total length.
    #[inline]
    pub(super) fn extent(self) -> usize {
        self.spans
            .first()
            .zip(self.spans.last())
            .map_or(0, |([start, _], [_, end])| (end - start).into())
    }

    /// The words, in order.
    #[inline]
    pub fn words(self) -> impl ExactSizeIterator<Item = Word<'a>> + Clone {
        self.spans.iter().map(|&span| Word::at(self.bytes, span))
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}
