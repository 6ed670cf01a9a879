//! Copies, hashes and compares a short word as one block of fixed size.
//!
//! That is fast because no branch depends on the word's length, which the CPU cannot guess.
//! Longer words take ordinary routines, kept out of line so that the loops around them can
//! stay in registers.

use std::hash::{BuildHasher, Hasher};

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

    /// Whether the word has a [`block`](Self::block), and `other` starts with the word.
    #[inline(always)]
    pub(super) fn starts_block(self, other: &[u8; BLOCK]) -> bool {
        self.block().is_some_and(|block| {
            let ours = halves(block);
            let theirs = halves(other);
            let mask = halves(&MASKS[self.len]);
            let differences = |half: usize| (ours[half] ^ theirs[half]) & mask[half];
            differences(0) | differences(1) == 0
        })
    }

    /// Whether every byte is from `first` to `last`.
    #[inline(always)]
    pub(crate) fn is_within(self, first: u8, last: u8) -> bool {
        let is_outside = |byte: &u8| !(first..=last).contains(byte);
        let Some(block) = self.block() else { return !self.as_bstr().iter().any(is_outside) };
        let outside = block
            .iter()
            .zip(&MASKS[self.len])
            .map(|(byte, mask)| u8::from(is_outside(byte)) & mask);
        outside.fold(0, |any, flag| any | flag) == 0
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
        self.len == other.len
            && match (self.block(), other.block()) {
                (Some(_), Some(block)) => self.starts_block(block),
                _ => eq_bytes(self.as_bstr(), other.as_bstr()),
            }
    }
}

impl Eq for Word<'_> {}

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
