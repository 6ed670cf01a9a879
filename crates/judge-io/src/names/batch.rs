use std::fmt;

use super::{Buffer, Span, Word};

/// The most words in a batch. It cannot be more: a lookup keeps a bit for each in a `u64`.
pub(crate) const BATCH: usize = 64;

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

    /// The bytes from the first word's start to the last one's end, so enough room for them all.
    #[inline]
    pub(super) fn extent(self) -> usize {
        match (self.spans.first(), self.spans.last()) {
            (Some([start, _]), Some([_, end])) => (end - start).into(),
            _ => 0,
        }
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
