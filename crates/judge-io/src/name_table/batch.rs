//! Looks up a batch of names at once.
//!
//! A lookup in a large table is three loads in a row, and each may miss the cache. Here each
//! step is done for the whole batch before the next, so that the misses overlap.

use super::NameTable;
use crate::batch::{BATCH, Batch};
use crate::word::{Word, fetch};

/// Below this many names, a guess is too often a name from the same batch, not yet inserted.
const WORTH_GUESSING: usize = 64;
/// Below this many names, the table stays in the cache by itself.
const WORTH_FETCHING: usize = 4096;

impl NameTable {
    /// Inserts a batch, and appends each name's number to `numbers`. That is done at once;
    /// the result then gives each name with its number and whether it was new.
    ///
    /// # Panics
    ///
    /// If the names would reach 4 GiB.
    #[inline(always)]
    pub fn insert_all<'a, 'n>(
        &mut self,
        names: Batch<'a>,
        numbers: &'n mut Vec<u32>,
    ) -> impl ExactSizeIterator<Item = (Word<'a>, u32, bool)> + use<'a, 'n> {
        let (first, mut next_new) = (numbers.len(), self.len() as u32);
        numbers.extend(names.words().map(|name| name.hash_with(&self.seed)));
        if self.len() < WORTH_GUESSING {
            self.number_by_search(names, &mut numbers[first..]);
        } else {
            self.number_by_guess(names, &mut numbers[first..]);
        }
        names.words().zip(&numbers[first..]).map(move |(name, &number)| {
            let is_new = number == next_new;
            next_new += u32::from(is_new);
            (name, number, is_new)
        })
    }

    /// The number of each name of a batch, if it has one.
    #[inline]
    pub fn number_all(&self, names: Batch<'_>) -> impl ExactSizeIterator<Item = Option<u32>> {
        let hashes: Vec<_> = names.words().map(|name| name.hash_with(&self.seed)).collect();
        self.guess_and_fetch(&hashes);
        names.words().zip(hashes).map(|(name, hash)| self.find(name, hash).ok())
    }

    /// Replaces the hash of each name by its number.
    #[inline(never)]
    fn number_by_search(&mut self, names: Batch<'_>, hashes: &mut [u32]) {
        for (name, hash) in names.words().zip(hashes) {
            *hash = self.insert_hashed(name, *hash);
        }
    }

    /// The same, with a search only where a guess fails.
    #[inline(never)]
    fn number_by_guess(&mut self, names: Batch<'_>, hashes: &mut [u32]) {
        let guesses = self.guess_and_fetch(hashes);
        for ((name, hash), &guess) in names.words().zip(hashes).zip(&guesses) {
            *hash = if self.name(guess) == name { guess } else { self.insert_hashed(name, *hash) };
        }
    }

    /// The likely number behind each hash. Those names are then in the cache.
    #[inline(always)]
    fn guess_and_fetch(&self, hashes: &[u32]) -> [u32; BATCH] {
        let (mut guesses, last) = ([0; BATCH], self.len().saturating_sub(1) as u32);
        for (guess, &hash) in guesses.iter_mut().zip(hashes) {
            *guess = self.slots.guess(hash).min(last);
        }
        if self.len() >= WORTH_FETCHING {
            fetch(guesses[..hashes.len()].iter().map(|&guess| self.name(guess)));
        }
        guesses
    }
}
