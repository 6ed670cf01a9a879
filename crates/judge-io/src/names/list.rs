use std::fmt;

use prefetch_index::prefetch_index;

use super::{BLOCK, Batch, Word};

/// How many names ahead [`NameList::follow_nth`] prefetches.
const PREFETCH_DISTANCE: usize = 32;

/// A list of names, numbered from 0. It holds up to 4 GiB of them.
//
// The names lie end to end in one buffer: no allocation for each, and few pages to touch.
// A whole block follows the last, so that a block can be copied to or from any of them.
#[derive(Clone)]
pub struct NameList {
    bytes: Vec<u8>,
    /// Where each name starts, and then where the last one ends.
    bounds: Vec<u32>,
}

/// Where a name lies in a [`NameList`]. The default is the empty name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NameRef {
    start: u32,
    end: u32,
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
    /// If the names would reach 4 GiB, or number 2³².
    #[inline(always)]
    pub fn push(&mut self, name: Word<'_>) -> u32 {
        let number = self.len();
        let start = self.bounds[number] as usize;
        self.make_room(start + name.len());
        name.copy_to(&mut self.bytes[start..]);
        self.bounds.push((start + name.len()) as u32);
        u32::try_from(number + 1).expect("a list has too many names") - 1
    }

    /// Adds the names of a batch.
    ///
    /// # Panics
    ///
    /// As for [`push`](Self::push).
    #[inline]
    pub fn push_all(&mut self, names: Batch<'_>) {
        let mut end = self.bounds[self.len()] as usize;
        self.make_room(end + names.extent());
        let bytes = &mut self.bytes[..];
        self.bounds.extend(names.words().map(move |name| {
            name.copy_to(&mut bytes[end..]);
            end += name.len();
            end as u32
        }));
    }

    /// The name with this number.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    pub fn name(&self, number: u32) -> Word<'_> {
        let end = self.bounds[number as usize + 1];
        self.follow(NameRef { start: self.bounds[number as usize], end })
    }

    /// Whether `name` is short and has this number. The number need not be in use.
    #[inline(always)]
    pub(super) fn has_short_name(&self, number: u32, name: Word<'_>) -> bool {
        let Some(&end) = self.bounds.get(number as usize + 1) else { return false };
        let start = self.bounds[number as usize] as usize;
        let block = self.bytes.get(start..start + BLOCK).and_then(<[u8]>::first_chunk);
        start + name.len() == end as usize && block.is_some_and(|block| name.starts_block(block))
    }

    /// The first step in prefetching the name with this number, which need not be in use.
    #[inline(always)]
    pub(super) fn prefetch_bounds(&self, number: u32) {
        prefetch_index(&self.bounds, number as usize);
    }

    /// The second step, once the bounds have had time to arrive.
    #[inline(always)]
    pub(super) fn prefetch_name(&self, number: u32) {
        if let Some(&start) = self.bounds.get(number as usize) {
            self.prefetch(NameRef { start, end: start });
        }
    }

    /// A reference to each name, in order.
    #[inline]
    pub fn refs(&self) -> impl ExactSizeIterator<Item = NameRef> + DoubleEndedIterator + Clone {
        self.bounds.windows(2).map(|bounds| NameRef { start: bounds[0], end: bounds[1] })
    }

    /// The name behind a reference. Out of order, this is faster than [`name`](Self::name).
    ///
    /// # Panics
    ///
    /// It may, if the reference is not from this list or is older than a [`clear`](Self::clear).
    #[inline]
    pub fn follow(&self, NameRef { start, end }: NameRef) -> Word<'_> {
        Word::padded(&self.bytes[start as usize..], (end - start) as usize)
    }

    /// The name behind `refs[nth]`, for a caller that goes through `refs` in order. Sorted names
    /// lie far apart in memory, so it also prefetches a later one.
    ///
    /// ```
    /// let list = judge_io::NameList::from_iter(["Ada", "Bob"]);
    /// let backwards: Vec<_> = list.refs().rev().collect();
    /// assert_eq!(list.follow_nth(&backwards, 0).as_bstr(), "Bob");
    /// ```
    ///
    /// # Panics
    ///
    /// If `refs` has no `nth` item, and as for [`follow`](Self::follow).
    #[inline]
    pub fn follow_nth(&self, refs: &[NameRef], nth: usize) -> Word<'_> {
        if let Some(&later) = refs.get(nth + PREFETCH_DISTANCE) {
            self.prefetch(later);
        }
        self.follow(refs[nth])
    }

    /// Asks the CPU to bring a name into its cache, and does not wait. It speeds up a
    /// [`follow`](Self::follow) that comes a few dozen names later, and changes nothing else.
    #[inline(always)]
    fn prefetch(&self, name: NameRef) {
        // The name, or the block that is copied for it, may straddle cache lines.
        prefetch_index(&self.bytes, name.start as usize);
        prefetch_index(&self.bytes, (name.start as usize + BLOCK).max(name.end as usize) - 1);
    }

    /// The names, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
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
        self.bounds.truncate(1);
    }

    /// Makes sure that a whole block follows `end`.
    #[inline]
    fn make_room(&mut self, end: usize) {
        if self.bytes.len() < end + BLOCK {
            self.grow(end);
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, end: usize) {
        // Small steps, since each page that is zeroed is also made resident.
        let len = end + BLOCK + end.min(4096);
        assert!(u32::try_from(len).is_ok(), "a list of names is over 4 GiB");
        self.bytes.resize(len, 0);
    }
}

impl Default for NameList {
    fn default() -> Self {
        Self::new()
    }
}

impl<N: AsRef<[u8]>> Extend<N> for NameList {
    fn extend<I: IntoIterator<Item = N>>(&mut self, names: I) {
        for name in names {
            self.push(Word::new(&name));
        }
    }
}

impl<N: AsRef<[u8]>> FromIterator<N> for NameList {
    fn from_iter<I: IntoIterator<Item = N>>(names: I) -> Self {
        let mut all = Self::new();
        all.extend(names);
        all
    }
}

impl PartialEq for NameList {
    fn eq(&self, other: &Self) -> bool {
        self.names().eq(other.names())
    }
}

impl Eq for NameList {}

impl fmt::Debug for NameList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}
