use std::fmt;
use std::hash::{BuildHasher, Hasher};

use bstr::BStr;

/// A word of up to this many bytes is copied, hashed and compared in one piece.
pub(crate) const BLOCK: usize = 32;

/// A borrowed word, from a [`Reader`](crate::Reader), a [`NameList`](crate::NameList), a
/// [`NameTable`](crate::NameTable) or any bytes.
//
// It keeps hold of the bytes after the word, so that a short word can be handled as one
// block of fixed size. That is fast because no branch depends on the word's length, which
// the CPU cannot guess.
#[derive(Clone, Copy)]
pub struct Word<'a> {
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

    /// The word and whatever follows it, if it is short and enough does.
    #[inline]
    pub(crate) fn block(self) -> Option<&'a [u8; BLOCK]> {
        self.padded.first_chunk().filter(|_| self.len <= BLOCK)
    }

    /// Copies the word to the front of `out`, and may overwrite up to a block there.
    #[inline(always)]
    pub(crate) fn copy_to(self, out: &mut [u8]) {
        match (self.block(), out.first_chunk_mut()) {
            (Some(block), Some(out)) => *out = *block,
            _ => copy_long(self.as_bstr(), out),
        }
    }

    /// What comes before the word in `text`, if the word lies in it and has the same end.
    pub(crate) fn prefix_in(self, text: &[u8]) -> &[u8] {
        &text[..text.len().saturating_sub(self.padded.len())]
    }

    /// Loads the word's block, which may straddle two cache lines.
    #[inline]
    pub(crate) fn fetch(self) -> u8 {
        self.padded.first_chunk::<BLOCK>().map_or(0, |block| block[0] | block[BLOCK - 1])
    }

    #[inline(always)]
    pub(crate) fn hash_with(self, seed: &impl BuildHasher) -> u32 {
        let Some(mask) = MASKS.get(self.len) else { return hash_long(self.as_bstr(), seed) };
        let block = self.block().map_or_else(|| halves(&pad(self.as_bstr())), halves);
        let mut hasher = seed.build_hasher();
        for (half, mask) in block.into_iter().zip(halves(mask)) {
            hasher.write_u128(half & mask);
        }
        hasher.finish() as u32
    }
}

/// For each length, a block that has all bits set in that many bytes.
static MASKS: [[u8; BLOCK]; BLOCK + 1] = {
    let mut masks = [[0; BLOCK]; BLOCK + 1];
    let mut len = 1;
    while len <= BLOCK {
        masks[len] = masks[len - 1];
        masks[len][len - 1] = u8::MAX;
        len += 1;
    }
    masks
};

#[inline(always)]
fn halves(block: &[u8; BLOCK]) -> [u128; 2] {
    let halves = block.as_chunks().0;
    [u128::from_le_bytes(halves[0]), u128::from_le_bytes(halves[1])]
}

#[cold]
#[inline(never)]
fn pad(bytes: &[u8]) -> [u8; BLOCK] {
    let mut block = [0; BLOCK];
    block[..bytes.len()].copy_from_slice(bytes);
    block
}

#[cold]
#[inline(never)]
fn eq_long(ours: &[u8], theirs: &[u8]) -> bool {
    ours == theirs
}

#[cold]
#[inline(never)]
fn copy_long(bytes: &[u8], out: &mut [u8]) {
    out[..bytes.len()].copy_from_slice(bytes);
}

#[cold]
#[inline(never)]
fn hash_long(bytes: &[u8], seed: &impl BuildHasher) -> u32 {
    seed.hash_one(bytes) as u32
}

impl PartialEq for Word<'_> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len
            && match (self.block(), other.block()) {
                (Some(ours), Some(theirs)) => {
                    let ([a, b], [c, d]) = (halves(ours), halves(theirs));
                    let [low, high] = halves(&MASKS[self.len]);
                    (a ^ c) & low | (b ^ d) & high == 0
                }
                _ => eq_long(self.as_bstr(), other.as_bstr()),
            }
    }
}

impl Eq for Word<'_> {}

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
