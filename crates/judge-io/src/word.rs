mod block;

use std::fmt;

use bstr::BStr;

pub(crate) use block::{BLOCK, fetch};

/// A borrowed word, from a [`Reader`](crate::Reader), a [`NameList`](crate::NameList), a
/// [`NameTable`](crate::NameTable) or any bytes.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// The word and the bytes after it, so that a short word can be handled as a [`BLOCK`].
    padded: &'a [u8],
    len: usize,
}

impl<'a> Word<'a> {
    /// Any bytes as a word.
    pub fn new(bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let bytes = bytes.as_ref();
        Self::padded(bytes, bytes.len())
    }

    /// The first `len` bytes of `padded`.
    #[inline]
    pub(crate) fn padded(padded: &'a [u8], len: usize) -> Self {
        Self { padded, len }
    }

    /// The word's bytes, which print and compare as text.
    #[inline]
    pub fn as_bstr(self) -> &'a BStr {
        BStr::new(&self.padded[..self.len])
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.len
    }

    /// What comes before the word in `text`, if the word lies in it and has the same end.
    pub(crate) fn prefix_in(self, text: &[u8]) -> &[u8] {
        &text[..text.len().saturating_sub(self.padded.len())]
    }
}

impl AsRef<[u8]> for Word<'_> {
    fn as_ref(&self) -> &[u8] {
        self.as_bstr()
    }
}

impl fmt::Debug for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_bstr(), f)
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.as_bstr(), f)
    }
}
