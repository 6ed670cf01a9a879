use std::fmt;
use std::hint::black_box;

use crate::batch::Batch;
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
    #[inline(always)]
    pub fn insert(&mut self, name: Word<'_>) -> u32 {
        let hash = name.hash_with(&self.seed);
        match self.find(name, hash) {
            Ok(number) => number,
            Err(free) => {
                let number = self.names.push(name);
                self.slots.fill(free, hash, number);
                if self.slots.is_crowded(self.len()) {
                    self.grow();
                }
                number
            }
        }
    }

    /// Inserts a batch, and appends each name's number to `numbers`. The work is done at once;
    /// the result then gives each name with its number and whether it was new.
    ///
    /// # Panics
    ///
    /// If the names would reach 4 GiB.
    #[inline]
    pub fn insert_all<'a, 'n>(
        &mut self,
        names: Batch<'a>,
        numbers: &'n mut Vec<u32>,
    ) -> impl ExactSizeIterator<Item = (Word<'a>, u32, bool)> + use<'a, 'n> {
        let (first, mut next_new) = (numbers.len(), self.len() as u32);
        if self.len() < 64 {
            numbers.extend(names.words().map(|name| self.insert(name)));
        } else {
            self.guess_all(names, numbers);
            for (name, number) in names.words().zip(&mut numbers[first..]) {
                if *number as usize >= self.len() || self.name(*number) != name {
                    *number = self.insert(name);
                }
            }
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
        self.guess_all(names, &mut Vec::new());
        names.words().map(|name| self.number(name))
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

    /// Appends the likely number of each name, and brings what will confirm it into the cache.
    /// No load here waits for another name's, so their cache misses overlap.
    #[inline(always)]
    fn guess_all(&self, names: Batch<'_>, guesses: &mut Vec<u32>) {
        let first = guesses.len();
        guesses.extend(names.words().map(|name| name.hash_with(&self.seed)));
        for guess in &mut guesses[first..] {
            *guess = self.slots.guess(*guess);
        }
        if self.len() > 4096 {
            let likely =
                |&guess: &u32| self.name(if (guess as usize) < self.len() { guess } else { 0 });
            black_box(guesses[first..].iter().map(likely).fold(0, |any, name| any | name.fetch()));
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.grow(self.names.names().map(|name| name.hash_with(&self.seed)));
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
