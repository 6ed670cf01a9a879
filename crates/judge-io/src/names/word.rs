use std::fmt;
use std::hash::{Hash, Hasher};

use bstr::BStr;

use super::{Buffer, Span};

/// A borrowed word, from a [`Reader`](crate::Reader), a [`NameList`](crate::NameList), a
/// [`NameTable`](crate::NameTable) or any bytes.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// The word and the bytes after it, so that a short word can be handled as a block.
    pub(super) padded: &'a [u8],
    pub(super) len: usize,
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

    #[inline]
    pub(crate) fn at(bytes: &'a Buffer, [start, end]: Span) -> Self {
        Self::padded(&bytes[start.into()..], (end - start).into())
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
}

impl AsRef<[u8]> for Word<'_> {
    fn as_ref(&self) -> &[u8] {
        self.as_bstr()
    }
}

impl Hash for Word<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_bstr().hash(state);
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
