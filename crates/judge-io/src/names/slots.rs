//! The index of a [`NameTable`](crate::NameTable).

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

/// A hash table of numbers, with linear probing, at most half full.
///
/// A slot is four bytes: a number in the bits that index the table, and the rest of its hash
/// in the others. Unlike a library's table, it can [guess](Self::guess) without a branch.
#[derive(Clone)]
pub(super) struct Slots(Vec<u32>);

const FREE: u32 = u32::MAX;
const FEWEST: usize = 64;

impl Default for Slots {
    fn default() -> Self {
        Self(vec![FREE; FEWEST])
    }
}

impl Slots {
    /// The first number with this hash that `is_match`, or else the free slot for it.
    #[inline(always)]
    pub(super) fn find(&self, hash: u32, is_match: impl Fn(u32) -> bool) -> Result<u32, usize> {
        let mask = self.mask();
        let mut at = hash & mask;
        loop {
            match self.0[at as usize] {
                FREE => return Err(at as usize),
                slot if slot ^ hash <= mask && is_match(slot & mask) => return Ok(slot & mask),
                _ => at = (at + 1) & mask,
            }
        }
    }

    /// The number with this hash, most of the time. The caller must check it: it may be any
    /// number, even one that is not in use.
    ///
    /// It looks at two slots at once, so the CPU has nothing to mispredict, and can wait
    /// for the slots of many hashes together.
    #[inline(always)]
    pub(super) fn guess(&self, hash: u32) -> u32 {
        let mask = self.mask();
        let slot = |step: usize| self.0[(hash as usize).wrapping_add(step) & (self.0.len() - 1)];
        let first = slot(0);
        let second = slot(1);
        select_unpredictable(first ^ hash <= mask, first, second) & mask
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u32) {
        prefetch_index(&self.0, (hash & self.mask()) as usize);
    }

    /// Puts a number in the slot that [`find`](Self::find) found free.
    #[inline]
    pub(super) fn fill(&mut self, free: usize, hash: u32, number: u32) {
        self.0[free] = hash & !self.mask() | number;
    }

    /// Whether `numbers` fill more than half of the table.
    #[inline]
    pub(super) fn is_crowded(&self, numbers: usize) -> bool {
        2 * numbers > self.0.len()
    }

    /// Grows, and puts back the numbers from 0 up, which have these `hashes`.
    pub(super) fn grow(&mut self, hashes: &[u32]) {
        // While memory is no concern, larger steps mean fewer rebuilds and fewer collisions.
        let len = self.0.len() * if self.0.len() < 1 << 16 { 4 } else { 2 };
        self.0.clear();
        self.0.resize(len, FREE);
        for (&hash, number) in hashes.iter().zip(0..) {
            if let Err(free) = self.find(hash, |_| false) {
                self.fill(free, hash, number);
            }
        }
    }

    /// Frees every slot. It first shrinks to suit the `numbers` that it held, or one large case
    /// would make each later one slow.
    #[inline]
    pub(super) fn clear(&mut self, numbers: usize) {
        self.0.truncate((8 * numbers).next_power_of_two().max(FEWEST));
        self.0.fill(FREE);
    }

    #[inline]
    fn mask(&self) -> u32 {
        (self.0.len() - 1) as u32
    }
}
