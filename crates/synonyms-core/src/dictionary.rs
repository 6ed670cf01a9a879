//! The dictionary, and the rule that picks a synonym.
//!
//! Searching a word's translations for a shared one is quadratic when many words share one.
//! But the synonym picked is always the first or the second word paired with a foreign word.
//! So each foreign word remembers those two, and each Swedish word its first shared pair.

use judge_io::{BStr, NameTable, Word};

/// Pairs of a Swedish word and a foreign one, in order. Lookups take constant time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dictionary {
    pub(crate) swedish: NameTable,
    pub(crate) foreign: NameTable,
    /// The two words of each pair, by their numbers.
    pub(crate) pair_swedish: Vec<u32>,
    pub(crate) pair_foreign: Vec<u32>,
    /// For each foreign word, who is paired with it.
    meanings: Vec<Meaning>,
    /// For each Swedish word, its first pair whose foreign word is shared, or [`NONE`].
    first_shared_pair: Vec<u32>,
}

/// Later than any pair, and the number of no word.
const NONE: u32 = u32::MAX;

/// A Swedish and a foreign word, by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pair {
    pub(crate) swedish: u32,
    pub(crate) foreign: u32,
}

/// The first two Swedish words of a foreign word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Meaning {
    first_pair: u32,
    first: u32,
    /// [`NONE`] until the foreign word is shared.
    second: u32,
}

impl Dictionary {
    /// An empty dictionary.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pair. A repeated pair changes no synonym.
    ///
    /// # Panics
    ///
    /// If one language's words reach 4 GiB, or the pairs number 2³².
    pub fn insert(&mut self, swedish: impl AsRef<[u8]>, foreign: impl AsRef<[u8]>) {
        let index = self.pair_swedish.len();
        assert!(index < NONE as usize, "a dictionary has too many pairs");
        self.pair_swedish.push(self.swedish.insert(Word::new(&swedish)));
        self.pair_foreign.push(self.foreign.insert(Word::new(&foreign)));
        self.link_pair(index);
    }

    /// The synonym that replaces `word`: of its first translation that another Swedish word
    /// shares, the first such word.
    pub fn synonym(&self, word: impl AsRef<[u8]>) -> Option<&BStr> {
        let link = self.link(self.swedish.number(Word::new(&word))?)?;
        Some(self.swedish.name(link.swedish).as_bstr())
    }

    /// Whether `word` is one of the Swedish words.
    pub fn contains(&self, word: impl AsRef<[u8]>) -> bool {
        self.swedish.number(Word::new(&word)).is_some()
    }

    /// Each Swedish word with its foreign one, as they were given.
    pub fn pairs(&self) -> impl ExactSizeIterator<Item = (&BStr, &BStr)> + Clone {
        self.numbered_pairs().map(|pair| {
            (self.swedish.name(pair.swedish).as_bstr(), self.foreign.name(pair.foreign).as_bstr())
        })
    }

    pub(crate) fn numbered_pairs(&self) -> impl ExactSizeIterator<Item = Pair> + Clone {
        (0..self.pair_foreign.len()).map(|index| self.pair(index))
    }

    #[inline]
    pub(crate) fn pair(&self, index: usize) -> Pair {
        Pair { swedish: self.pair_swedish[index], foreign: self.pair_foreign[index] }
    }

    /// Brings the synonyms up to date with one pair. It must be called for each, in order.
    #[inline]
    pub(crate) fn link_pair(&mut self, index: usize) {
        let (pair, index) = (self.pair(index), index as u32);
        if pair.swedish as usize == self.first_shared_pair.len() {
            self.first_shared_pair.push(NONE);
        }
        let Some(meaning) = self.meanings.get_mut(pair.foreign as usize) else {
            self.meanings.push(Meaning { first_pair: index, first: pair.swedish, second: NONE });
            return;
        };
        if meaning.first == pair.swedish {
            return;
        }
        if meaning.second == NONE {
            meaning.second = pair.swedish;
        }
        for (word, shared) in [(meaning.first, meaning.first_pair), (pair.swedish, index)] {
            let first_shared = &mut self.first_shared_pair[word as usize];
            *first_shared = shared.min(*first_shared);
        }
    }

    /// The synonym of a Swedish word, with the foreign word that they share.
    #[inline]
    pub(crate) fn link(&self, word: u32) -> Option<Pair> {
        let foreign = *self.pair_foreign.get(self.first_shared_pair[word as usize] as usize)?;
        let Meaning { first, second, .. } = self.meanings[foreign as usize];
        Some(Pair { swedish: if first == word { second } else { first }, foreign })
    }
}

/// Adds pairs, each as a Swedish word and a foreign one.
impl<S: AsRef<[u8]>, F: AsRef<[u8]>> Extend<(S, F)> for Dictionary {
    fn extend<I: IntoIterator<Item = (S, F)>>(&mut self, pairs: I) {
        for (swedish, foreign) in pairs {
            self.insert(swedish, foreign);
        }
    }
}

impl<S: AsRef<[u8]>, F: AsRef<[u8]>> FromIterator<(S, F)> for Dictionary {
    fn from_iter<I: IntoIterator<Item = (S, F)>>(pairs: I) -> Self {
        let mut dictionary = Self::new();
        dictionary.extend(pairs);
        dictionary
    }
}
