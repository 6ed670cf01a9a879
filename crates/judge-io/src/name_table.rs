use std::fmt;
use std::hint::black_box;

use crate::batch::{BATCH, Batch};
use crate::name_list::NameList;
use crate::slots::Slots;
use crate::word::Word;

/// Numbers distinct names from 0, in the order in which they first come. It holds up to
/// 4 GiB of them.
///
/// Lookups take constant time. The hash has a random seed, so no input is slow on purpose.
#[derive(Clone, Default)]
pub struct NameTable {
    names: NameList,
    slots: Slots,
    seed: foldhash::fast::RandomState,
}

impl NameTable {
    /// An empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of `name`, which gets the next one if it is new.
    ///
    /// # Panics
    ///
    /// If the names would reach 4 GiB.
    pub fn insert(&mut self, name: Word<'_>) -> u32 {
        self.insert_hashed(name, name.hash_with(&self.seed))
    }

    /// Inserts a batch, and appends each name's number to `numbers`. The work is done at once;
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
        if self.len() < BATCH {
            self.number_few(names, &mut numbers[first..]);
        } else {
            self.number_many(names, &mut numbers[first..]);
        }
        names.words().zip(&numbers[first..]).map(move |(name, &number)| {
            let is_new = number == next_new;
            next_new += u32::from(is_new);
            (name, number, is_new)
        })
    }

    /// The number of `name`, if it has one.
    #[inline]
    pub fn number(&self, name: Word<'_>) -> Option<u32> {
        self.find(name, name.hash_with(&self.seed)).ok()
    }

    /// The number of each name of a batch, if it has one.
    #[inline]
    pub fn number_all(&self, names: Batch<'_>) -> impl ExactSizeIterator<Item = Option<u32>> {
        let hashes = Vec::from_iter(names.words().map(|name| name.hash_with(&self.seed)));
        self.guess_all(&hashes, &mut [0; BATCH]);
        names.words().zip(hashes).map(|(name, hash)| self.find(name, hash).ok())
    }

    /// The name with this number.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    pub fn name(&self, number: u32) -> Word<'_> {
        self.names.name(number)
    }

    /// The names, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
        self.names.names()
    }

    /// How many names there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// Whether there are no names.
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// Removes the names, in time linear in their number, and keeps the memory.
    #[inline]
    pub fn clear(&mut self) {
        self.slots.clear(self.len());
        self.names.clear();
    }

    #[inline(always)]
    fn find(&self, name: Word<'_>, hash: u32) -> Result<u32, usize> {
        self.slots.find(hash, |number| self.name(number) == name)
    }

    #[inline(always)]
    fn insert_hashed(&mut self, name: Word<'_>, hash: u32) -> u32 {
        let free = match self.slots.home(hash) {
            Ok(number) if self.name(number) == name => return number,
            Err(Some(free)) => free,
            _ => match self.find_far(name.as_bstr(), hash) { Ok(number) => return number, Err(free) => free },
        };
        let number = self.names.push(name);
        self.slots.fill(free, hash, number);
        if self.slots.is_crowded(self.len()) {
            self.grow();
        }
        number
    }

    #[cold]
    #[inline(never)]
    fn find_far(&self, name: &[u8], hash: u32) -> Result<u32, usize> {
        self.slots.find(hash, |number| self.name(number).as_bstr() == name)
    }

    /// Replaces the hash of each name by its number, in a table too small for guesses to pay.
    #[inline(never)]
    fn number_few(&mut self, names: Batch<'_>, hashes: &mut [u32]) {
        for (name, hash) in names.words().zip(hashes) {
            *hash = self.insert_hashed(name, *hash);
        }
    }

    /// Replaces the hash of each name by its number, with a search only where a guess fails.
    #[inline(never)]
    fn number_many(&mut self, names: Batch<'_>, hashes: &mut [u32]) {
        let mut guesses = [0; BATCH];
        self.guess_all(hashes, &mut guesses);
        for ((name, hash), &guess) in names.words().zip(hashes).zip(&guesses) {
            let is_right = self.name(guess) == name;
            *hash = if is_right { guess } else { self.insert_hashed(name, *hash) };
        }
    }

    /// Guesses the number behind each hash and, unless all fit there anyway, brings the names
    /// into the cache. No load waits for another name's, so their misses overlap.
    #[inline(always)]
    fn guess_all(&self, hashes: &[u32], guesses: &mut [u32; BATCH]) {
        for (guess, &hash) in guesses.iter_mut().zip(hashes) {
            *guess = self.slots.guess(hash).min(self.len().saturating_sub(1) as u32);
        }
        if self.len() > 4096 {
            let names = guesses[..hashes.len()].iter().map(|&guess| self.name(guess));
            black_box(names.fold(0, |any, name| any | name.fetch()));
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        self.slots.grow(&Vec::from_iter(self.names.names().map(|name| name.hash_with(&self.seed))));
    }
}

impl PartialEq for NameTable {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Eq for NameTable {}

impl fmt::Debug for NameTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.names.fmt(f)
    }
}
