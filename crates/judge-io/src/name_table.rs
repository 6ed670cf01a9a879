use std::fmt;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::name_list::NameList;
use crate::word::Word;

/// Numbers distinct names from 0, in the order in which they first come.
#[derive(Clone, Default)]
pub struct NameTable {
    names: NameList,
    numbers: HashTable<u32>,
    seed: RandomState,
}

impl NameTable {
    /// An empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of `name`, and whether it is new.
    ///
    /// # Panics
    ///
    /// If the names would reach 4 GiB.
    #[inline(always)]
    pub fn insert(&mut self, name: Word<'_>) -> (u32, bool) {
        let hash = name.hash_with(&self.seed);
        if let Some(&number) = self.numbers.find(hash, |&number| self.names.name(number) == name) {
            return (number, false);
        }
        let number = self.names.push(name);
        self.numbers.insert_unique(hash, number, |&n| self.names.name(n).hash_with(&self.seed));
        (number, true)
    }

    /// The number of `name`, if it has one.
    #[inline]
    pub fn number(&self, name: Word<'_>) -> Option<u32> {
        let hash = name.hash_with(&self.seed);
        self.numbers.find(hash, |&number| self.names.name(number) == name).copied()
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
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
        self.names.iter()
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

    /// Removes the names, in time linear in their number.
    #[inline]
    pub fn clear(&mut self) {
        self.names.clear();
        self.numbers.clear();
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
