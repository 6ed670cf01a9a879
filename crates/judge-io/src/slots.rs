//! The index of a [`NameTable`](crate::NameTable).

use std::hint::black_box;

/// A hash table of numbers, with linear probing, at most half full.
///
/// A slot is four bytes: a number plus one in the bits that index the table, and the rest of
/// its hash in the others; 0 is free. Unlike a library's table, it can [fetch](Self::fetch)
/// the slots of many hashes ahead of the search.
#[derive(Clone)]
pub(crate) struct Slots(Vec<u32>);

const FEWEST: usize = 64;

impl Default for Slots {
    fn default() -> Self {
        Self(vec![0; FEWEST])
    }
}

impl Slots {
    /// The first number with this hash that `is_match`, or else the free slot for it.
    #[inline(always)]
    pub(crate) fn find(&self, hash: u32, is_match: impl Fn(u32) -> bool) -> Result<u32, usize> {
        let mask = self.mask();
        let mut at = hash & mask;
        loop {
            let slot = self.0[at as usize];
            if slot == 0 {
                return Err(at as usize);
            }
            let number = (slot & mask) - 1;
            if (slot ^ hash) <= mask && is_match(number) {
                return Ok(number);
            }
            at = at.wrapping_add(1) & mask;
        }
    }

    #[inline(always)]
    pub(crate) fn guess(&self, hash: u32) -> u32 {
        let mask = self.mask();
        let Some(slots) = self.0[(hash & mask) as usize..].first_chunk::<4>() else {
            return u32::MAX;
        };
        slots.iter().map(|slot| (slot ^ hash & !mask).wrapping_sub(1)).fold(u32::MAX, u32::min)
    }

    /// Puts a number in the slot that [`find`](Self::find) found free.
    #[inline]
    pub(crate) fn fill(&mut self, free: usize, hash: u32, number: u32) {
        self.0[free] = hash & !self.mask() | (number + 1);
    }

    /// Whether `numbers` fill more than half of the table.
    #[inline]
    pub(crate) fn is_crowded(&self, numbers: usize) -> bool {
        2 * numbers > self.0.len()
    }

    /// Grows, and puts back the numbers from 0 up, which have these `hashes`.
    pub(crate) fn grow(&mut self, hashes: impl Iterator<Item = u32>) {
        let len = self.0.len() * if self.0.len() < 1 << 16 { 4 } else { 2 };
        self.0.clear();
        self.0.resize(len, 0);
        let mut hashes = hashes;
        let mut number = 0;
        let mut batch = Vec::with_capacity(64);
        loop {
            batch.clear();
            batch.extend(hashes.by_ref().take(64));
            if batch.is_empty() {
                break;
            }
            black_box(
                batch.iter().fold(0, |any, hash| any | self.0[(hash & self.mask()) as usize]),
            );
            for &hash in &batch {
                if let Err(free) = self.find(hash, |_| false) {
                    self.fill(free, hash, number);
                }
                number += 1;
            }
        }
    }

    /// Frees every slot. It first shrinks to suit the `numbers` that it held, or one large case
    /// would make each later one slow.
    #[inline]
    pub(crate) fn clear(&mut self, numbers: usize) {
        self.0.truncate((8 * numbers).next_power_of_two().max(FEWEST));
        self.0.fill(0);
    }

    #[inline]
    fn mask(&self) -> u32 {
        (self.0.len() - 1) as u32
    }
}
