//! What it takes to find a word's first synonym in constant time.
//!
//! Searching a word's translations for a shared one is quadratic when many words share one.
//! But the synonym picked is always the first or the second word paired with a foreign word.
//! So each foreign word remembers those two, and each Swedish word its first shared pair.

use judge_io::{Id, IdVec};

use crate::dictionary::{Foreign, Pair, Swedish};

/// A pair's place in the dictionary.
type Entry = Id<'E'>;

#[derive(Clone, Default)]
pub(crate) struct Links {
    pairs: usize,
    meanings: IdVec<'F', Meanings>,
    /// Each Swedish word's first pair whose foreign word is shared.
    first_shared: IdVec<'S', Option<Entry>>,
}

/// The first two Swedish words of a foreign word.
#[derive(Clone, Copy)]
struct Meanings {
    first_entry: Entry,
    first: Swedish,
    second: Option<Swedish>,
}

impl Links {
    /// Takes in those of a dictionary's `pairs` that it does not have yet.
    pub(crate) fn catch_up(&mut self, pairs: &[Pair]) {
        for (index, &pair) in pairs.iter().enumerate().skip(self.pairs) {
            self.add(Entry::new(index), pair);
        }
        self.pairs = pairs.len();
    }

    #[inline]
    pub(crate) fn first_shared_pair(&self, word: Swedish) -> Option<Entry> {
        self.first_shared[word]
    }

    #[inline]
    pub(crate) fn first_two_meanings(&self, word: Foreign) -> impl Iterator<Item = Swedish> {
        let Meanings { first, second, .. } = self.meanings[word];
        [first].into_iter().chain(second)
    }

    #[inline]
    fn add(&mut self, entry: Entry, Pair { swedish, foreign }: Pair) {
        // Words are numbered as they come, so a new one is just past the end.
        if swedish.index() == self.first_shared.len() {
            self.first_shared.push(None);
        }
        let Some(meanings) = self.meanings.get_mut(foreign.index()) else {
            self.meanings.push(Meanings { first_entry: entry, first: swedish, second: None });
            return;
        };
        if meanings.first != swedish {
            meanings.second = meanings.second.or(Some(swedish));
            for (word, entry) in [(meanings.first, meanings.first_entry), (swedish, entry)] {
                let first_shared = &mut self.first_shared[word];
                *first_shared = Some(first_shared.unwrap_or(entry).min(entry));
            }
        }
    }
}
