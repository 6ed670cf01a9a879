//! Looks up a batch of names at once.
//!
//! A lookup is a hash and then three loads, each of which waits for the one before and may miss
//! the cache. Here each step is done for the whole batch before the next, so that the waits
//! overlap: hash the names, guess their numbers, and check the guesses. Only a name whose guess
//! was wrong gets a search of its own.

use super::{BATCH, Batch, NameTable, Word};

/// Below this many names, a guess is too often a name from the same batch, not yet inserted.
const WORTH_GUESSING: usize = 64;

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
        numbers.extend_from_slice(&self.insert_batch(names)[..names.spans.len()]);
        names.words().zip(&numbers[first..]).map(move |(name, &number)| {
            let is_new = number == next_new;
            next_new += u32::from(is_new);
            (name, number, is_new)
        })
    }

    /// The number of each name of a batch, if it has one.
    #[inline]
    pub fn number_all(&self, names: Batch<'_>) -> impl ExactSizeIterator<Item = Option<u32>> {
        let hashes = self.hash_all(names);
        let guesses = self.guess_all(&hashes[..names.spans.len()]);
        let wrong = self.wrong_guesses(names, &guesses);
        names.words().enumerate().map(move |(nth, name)| match wrong >> nth & 1 {
            0 => Some(guesses[nth]),
            _ => self.find(name, hashes[nth]).ok(),
        })
    }

    /// Inserts a batch. The result starts with the number of each name.
    #[inline(never)]
    pub(super) fn insert_batch(&mut self, names: Batch<'_>) -> [u32; BATCH] {
        let mut hashes = self.hash_all(names);
        if self.len() < WORTH_GUESSING {
            for (name, hash) in names.words().zip(&mut hashes) {
                *hash = self.insert_hashed(name, *hash);
            }
            return hashes;
        }
        let mut numbers = self.guess_all(&hashes[..names.spans.len()]);
        let mut wrong = self.wrong_guesses(names, &numbers);
        while wrong != 0 {
            let nth = wrong.trailing_zeros() as usize;
            numbers[nth] = self.insert_hashed(names.word(nth), hashes[nth]);
            wrong &= wrong - 1;
        }
        numbers
    }

    #[inline(always)]
    fn hash_all(&self, names: Batch<'_>) -> [u32; BATCH] {
        let mut hashes = [0; BATCH];
        for (name, hash) in names.words().zip(&mut hashes) {
            *hash = name.hash_with(&self.seed);
        }
        hashes
    }

    /// The likely number behind each hash.
    #[inline(always)]
    fn guess_all(&self, hashes: &[u32]) -> [u32; BATCH] {
        let mut guesses = [0; BATCH];
        for (guess, &hash) in guesses.iter_mut().zip(hashes) {
            *guess = self.slots.guess(hash);
        }
        guesses
    }

    /// A bit for each guess that is wrong, or not quick to check.
    #[inline(never)]
    fn wrong_guesses(&self, names: Batch<'_>, guesses: &[u32]) -> u64 {
        let mut wrong = 0;
        for (nth, (name, &guess)) in names.words().zip(guesses).enumerate() {
            wrong |= u64::from(!self.names.has_short_name(guess, name)) << nth;
        }
        wrong
    }
}
