//! A dictionary's words and pairs, as numbers.

use judge_io::Id;

pub(crate) type Swedish = Id<'S'>;
pub(crate) type Foreign = Id<'F'>;
/// A pair's place in the dictionary.
pub(crate) type Entry = Id<'E'>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pair {
    pub(crate) swedish: Swedish,
    pub(crate) foreign: Foreign,
}
