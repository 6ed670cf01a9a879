use std::fmt;

use crate::word::{BLOCK, Word};

/// A list of names, numbered from 0. It holds up to 4 GiB of them.
//
// The names lie end to end in one buffer: no allocation for each, and few pages to touch.
// The last is padded to a whole block, so a block can be loaded from any of them.
#[derive(Clone)]
pub struct NameList {
    bytes: Vec<u8>,
    /// Where each name starts, and then where the last one ends.
    bounds: Vec<u32>,
}

impl NameList {
    /// An empty list.
    pub fn new() -> Self {
        Self { bytes: Vec::new(), bounds: vec![0] }
    }

    /// Adds a name, and returns its number.
    ///
    /// # Panics
    ///
    /// If the list would reach 4 GiB or 2³² names.
    #[inline]
    pub fn push(&mut self, name: Word<'_>) -> u32 {
        let number = self.len();
        let start = self.bounds[number] as usize;
        let end = start + name.len();
        assert!(end.max(number) < u32::MAX as usize, "a list of names is over 4 GiB");
        self.bytes.truncate(start);
        if let Some(block) = name.block() {
            self.bytes.extend_from_slice(block);
        } else {
            self.bytes.extend_from_slice(name.as_bstr());
            self.bytes.extend_from_slice(&[0; BLOCK]);
        }
        self.bounds.push(end as u32);
        number as u32
    }

    /// The name with this number.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    pub fn name(&self, number: u32) -> Word<'_> {
        let end = self.bounds[number as usize + 1] as usize;
        let start = self.bounds[number as usize] as usize;
        Word::padded(&self.bytes[start..], end - start)
    }

    /// The names, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
        (0..self.len() as u32).map(|number| self.name(number))
    }

    /// How many names there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Whether there are no names.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes the names, and keeps the memory.
    #[inline]
    pub fn clear(&mut self) {
        self.bytes.clear();
        self.bounds.truncate(1);
    }
}

impl Default for NameList {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for NameList {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for NameList {}

impl fmt::Debug for NameList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
