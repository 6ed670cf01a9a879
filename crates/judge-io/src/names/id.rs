use std::fmt;
use std::num::NonZeroU32;
use std::ops::{Deref, DerefMut, Index, IndexMut};

/// The number of a thing, from 0. It takes four bytes, even in an `Option`.
///
/// `KIND` is any letter that tells one kind of thing from another, so that their numbers
/// cannot be mixed up:
///
/// ```compile_fail,E0308
/// type Team = judge_io::Id<'T'>;
/// let goals_by_player: judge_io::IdVec<'P', u8> = [3, 0].into_iter().collect();
/// goals_by_player[Team::new(1)];
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id<const KIND: char>(NonZeroU32);

impl<const KIND: char> Id<KIND> {
    /// The number `index`.
    ///
    /// # Panics
    ///
    /// If `index` is 2³² − 1 or more.
    #[inline]
    pub fn new(index: usize) -> Self {
        let next = u32::try_from(index).ok().and_then(|index| NonZeroU32::MIN.checked_add(index));
        Self(next.expect("there are too many things to number"))
    }

    /// A table is full long before its numbers could overflow.
    #[inline]
    pub(super) fn from_table(number: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(number))
    }

    /// The number, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl<const KIND: char> fmt::Debug for Id<KIND> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{KIND}{}", self.index())
    }
}

/// A vector with an item for each [`Id`] of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdVec<const KIND: char, T>(Vec<T>);

impl<const KIND: char, T> Default for IdVec<KIND, T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<const KIND: char, T> FromIterator<T> for IdVec<KIND, T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Vec::from_iter(items))
    }
}

impl<const KIND: char, T> Deref for IdVec<KIND, T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<const KIND: char, T> DerefMut for IdVec<KIND, T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<const KIND: char, T> Index<Id<KIND>> for IdVec<KIND, T> {
    type Output = T;

    fn index(&self, id: Id<KIND>) -> &T {
        &self.0[id.index()]
    }
}

impl<const KIND: char, T> IndexMut<Id<KIND>> for IdVec<KIND, T> {
    fn index_mut(&mut self, id: Id<KIND>) -> &mut T {
        &mut self.0[id.index()]
    }
}
