use std::fmt;

use crate::window::{Bytes, Span};
use crate::word::Word;

/// The most words in a batch: enough cache misses to overlap, in arrays that cost a tiny
/// case little.
pub(crate) const BATCH: usize = 64;

/// The next few words of one field, from [`Reader::rows`](crate::Reader::rows). It may be empty.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    bytes: &'a Bytes,
    spans: &'a [Span],
}

impl<'a> Batch<'a> {
    #[inline]
    pub(crate) fn new(bytes: &'a Bytes, spans: &'a [Span]) -> Self {
        Self { bytes, spans }
    }

    /// The words, in order.
    #[inline]
    pub fn words(self) -> impl ExactSizeIterator<Item = Word<'a>> + Clone {
        self.spans.iter().map(|span| span.word(self.bytes))
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}
