use std::fmt;

use itertools::Itertools;

use super::slots::Slots;
use super::{NameList, Word};

/// Numbers distinct names from 0, in the order in which they first come. It holds up to
/// 4 GiB of them.
///
/// Lookups take constant expected time. The hash is `foldhash` with a random seed, which gives
/// only minimal resistance to input that is crafted to collide.
#[derive(Clone, Default)]
pub struct NameTable {
    pub(super) names: NameList,
    pub(super) slots: Slots,
    pub(super) seed: foldhash::fast::RandomState,
    /// Room for a batch, kept to save setting it up each time.
    pub(super) lookups: Vec<Lookup>,
}

/// What is known of each name of a batch.
#[derive(Clone, Copy)]
pub(super) struct Lookup {
    pub(super) hash: u32,
    pub(super) number: u32,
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

    /// The number of `name`, if it has one.
    #[inline]
    pub fn number(&self, name: Word<'_>) -> Option<u32> {
        self.find(name, name.hash_with(&self.seed)).ok()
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

    /// The number of `name`, or else the free slot for it.
    #[inline(always)]
    pub(super) fn find(&self, name: Word<'_>, hash: u32) -> Result<u32, usize> {
        self.slots.find(
            hash,
            #[inline(always)]
            |number| self.name(number) == name,
        )
    }

    #[inline(always)]
    pub(super) fn insert_hashed(&mut self, name: Word<'_>, hash: u32) -> u32 {
        let free = match self.find(name, hash) {
            Ok(number) => return number,
            Err(free) => free,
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
    fn grow(&mut self) {
        let hashes = self.names().map(|name| name.hash_with(&self.seed)).collect_vec();
        self.slots.grow(&hashes);
    }
}

impl<N: AsRef<[u8]>> Extend<N> for NameTable {
    fn extend<I: IntoIterator<Item = N>>(&mut self, names: I) {
        for name in names {
            self.insert(Word::new(&name));
        }
    }
}

impl<N: AsRef<[u8]>> FromIterator<N> for NameTable {
    fn from_iter<I: IntoIterator<Item = N>>(names: I) -> Self {
        let mut all = Self::new();
        all.extend(names);
        all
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
