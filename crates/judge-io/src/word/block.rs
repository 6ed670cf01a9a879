//! Copies, hashes and compares a short word as one block of fixed size.
//!
//! That is fast because no branch depends on the word's length, which the CPU cannot guess.
//! Longer words take ordinary routines, kept out of line so that the loops around them can
//! stay in registers.

use std::hash::{BuildHasher, Hasher};
use std::hint::black_box;

use super::Word;

/// The most bytes in a short word.
pub(crate) const BLOCK: usize = 32;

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

impl<'a> Word<'a> {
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
            _ => copy_bytes(self.as_bstr(), out),
        }
    }

    #[inline(always)]
    pub(crate) fn hash_with(self, seed: &impl BuildHasher) -> u32 {
        let Some(mask) = MASKS.get(self.len) else { return hash_bytes(self.as_bstr(), seed) };
        let block = self.block().map_or_else(|| halves(&pad(self.as_bstr())), halves);
        let mut hasher = seed.build_hasher();
        for (half, mask) in block.into_iter().zip(halves(mask)) {
            hasher.write_u128(half & mask);
        }
        hasher.finish() as u32
    }
}

impl PartialEq for Word<'_> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        if self.len != other.len {
            return false;
        }
        let (Some(ours), Some(theirs)) = (self.block(), other.block()) else {
            return eq_bytes(self.as_bstr(), other.as_bstr());
        };
        let (ours, theirs, mask) = (halves(ours), halves(theirs), halves(&MASKS[self.len]));
        let differences = |half: usize| (ours[half] ^ theirs[half]) & mask[half];
        differences(0) | differences(1) == 0
    }
}

impl Eq for Word<'_> {}

/// Brings `words` into the CPU's cache. No load waits for another, so their misses overlap.
#[inline]
pub(crate) fn fetch<'a>(words: impl Iterator<Item = Word<'a>>) {
    // A block may straddle two cache lines.
    let ends = |block: &[u8; BLOCK]| block[0] | block[BLOCK - 1];
    black_box(words.fold(0, |any, word| any | word.padded.first_chunk().map_or(0, ends)));
}

#[inline(always)]
fn halves(block: &[u8; BLOCK]) -> [u128; 2] {
    let halves = block.as_chunks().0;
    [u128::from_le_bytes(halves[0]), u128::from_le_bytes(halves[1])]
}

#[cold]
#[inline(never)]
fn pad(bytes: &[u8]) -> [u8; BLOCK] {
    let mut block = [0; BLOCK];
    copy_bytes(bytes, &mut block);
    block
}

#[cold]
#[inline(never)]
fn copy_bytes(bytes: &[u8], out: &mut [u8]) {
    out[..bytes.len()].copy_from_slice(bytes);
}

#[cold]
#[inline(never)]
fn hash_bytes(bytes: &[u8], seed: &impl BuildHasher) -> u32 {
    seed.hash_one(bytes) as u32
}

#[cold]
#[inline(never)]
fn eq_bytes(ours: &[u8], theirs: &[u8]) -> bool {
    ours == theirs
}
