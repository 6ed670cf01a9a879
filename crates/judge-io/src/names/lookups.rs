//! Looks up a batch of names at once.
//!
//! A lookup is a hash and then three loads, each of which waits for the one before and may miss
//! the cache. Here each step is done for the whole batch, and prefetches what the next step
//! loads, so that the waits overlap: hash the names, guess their numbers, and check the guesses.
//! Only a name whose guess was wrong gets a search of its own.

use super::table::Lookup;
use super::{Batch, NameTable};

/// In a smaller table, a guess is too often a name from the same batch, not yet inserted.
const WORTH_GUESSING: usize = 64;
/// A smaller table stays in the cache by itself.
const WORTH_PREFETCHING: usize = 1 << 13;

impl NameTable {
    /// The number of each name of a batch, if it has one.
    #[inline]
    pub(super) fn number_all(
        &self,
        names: Batch<'_>,
    ) -> impl ExactSizeIterator<Item = Option<u32>> {
        let mut lookups = Vec::new();
        self.hash_all(names, &mut lookups);
        let wrong = self.guess_all(names, &mut lookups);
        names.words().zip(lookups).enumerate().map(move |(nth, (name, lookup))| {
            if wrong >> nth & 1 == 0 {
                Some(lookup.number)
            } else {
                self.find(name, lookup.hash).ok()
            }
        })
    }

    #[inline(never)]
    pub(super) fn insert_batch(&mut self, names: Batch<'_>) -> &[Lookup] {
        let mut lookups = std::mem::take(&mut self.lookups);
        self.hash_all(names, &mut lookups);
        if self.len() < WORTH_GUESSING {
            for (name, lookup) in names.words().zip(&mut lookups) {
                lookup.number = self.insert_hashed(name, lookup.hash);
            }
        } else {
            let mut wrong = self.guess_all(names, &mut lookups);
            while wrong != 0 {
                let nth = wrong.trailing_zeros() as usize;
                lookups[nth].number = self.insert_hashed(names.word(nth), lookups[nth].hash);
                wrong &= wrong - 1;
            }
        }
        self.lookups = lookups;
        &self.lookups
    }

    #[inline(always)]
    fn hash_all(&self, names: Batch<'_>, lookups: &mut Vec<Lookup>) {
        lookups.resize(names.spans.len(), Lookup { hash: 0, number: 0 });
        for (name, lookup) in names.words().zip(lookups) {
            lookup.hash = name.hash_with(&self.seed);
            if self.len() >= WORTH_PREFETCHING {
                self.slots.prefetch(lookup.hash);
            }
        }
    }

    /// Fills in likely numbers. Returns a bit for each that is wrong, or not quick to check.
    #[inline(never)]
    fn guess_all(&self, names: Batch<'_>, lookups: &mut [Lookup]) -> u64 {
        for lookup in &mut *lookups {
            lookup.number = self.slots.guess(lookup.hash);
            self.names.prefetch_bounds(lookup.number);
        }
        if self.len() >= WORTH_PREFETCHING {
            for lookup in &*lookups {
                self.names.prefetch_name(lookup.number);
            }
        }
        let mut wrong = 0;
        for (nth, (name, lookup)) in names.words().zip(&*lookups).enumerate() {
            if !self.names.has_short_name(lookup.number, name) {
                wrong |= 1 << nth;
            }
        }
        wrong
    }
}
