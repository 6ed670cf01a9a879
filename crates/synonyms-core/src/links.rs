//! What it takes to find a word's first synonym in constant time.
//!
//! Searching a word's translations for a shared one is quadratic when many words share one.
//! But the synonym picked is always the first or the second word paired with a foreign word.
//! So each foreign word remembers those two, and each Swedish word its first shared pair.

use judge_io::IdVec;

use crate::pair::{Entry, Foreign, Pair, Swedish};

#[derive(Clone, Default)]
pub(crate) struct Links {
    /// How many pairs have been taken in.
    pub(crate) len: usize,
    meanings: IdVec<'F', Meanings>,
    /// Each Swedish word's first pair whose foreign word is shared.
    first_shared: IdVec<'S', Option<Entry>>,
}

/// A foreign word's first pair, and its first with another Swedish word.
#[derive(Clone, Copy)]
struct Meanings {
    first: Entry,
    second: Option<Entry>,
}

impl Links {
    /// Takes in those of a dictionary's `pairs` that it does not have yet.
    pub(crate) fn catch_up(&mut self, pairs: &IdVec<'E', Pair>) {
        for index in self.len..pairs.len() {
            self.add(pairs, Entry::new(index));
        }
        self.len = pairs.len();
    }

    #[inline]
    pub(crate) fn first_shared_pair(&self, word: Swedish) -> Option<Entry> {
        self.first_shared[word]
    }

    #[inline]
    pub(crate) fn first_two_meanings(&self, word: Foreign) -> impl Iterator<Item = Entry> {
        let Meanings { first, second } = self.meanings[word];
        [first].into_iter().chain(second)
    }

    #[inline]
    fn add(&mut self, pairs: &IdVec<'E', Pair>, entry: Entry) {
        let Pair { swedish, foreign } = pairs[entry];
        // Words are numbered as they come, so a new one is just past the end.
        if swedish.index() == self.first_shared.len() {
            self.first_shared.push(None);
        }
        let Some(Meanings { first, second }) = self.meanings.get_mut(foreign.index()) else {
            self.meanings.push(Meanings { first: entry, second: None });
            return;
        };
        if pairs[*first].swedish != swedish {
            *second = second.or(Some(entry));
            for shared in [*first, entry] {
                let earliest = &mut self.first_shared[pairs[shared].swedish];
                *earliest = Some(earliest.unwrap_or(shared).min(shared));
            }
        }
    }
}
