//! The rule. Any synonym is right, and this picks the same one every time.

use std::borrow::Borrow;

use judge_io::{BStr, Word};

use crate::pair::{Entry, Swedish};
use crate::{Dictionary, Essay, Rewrite};

/// Replaces each word that has a synonym, in time linear in the text. A dictionary's first use
/// adds time linear in its pairs.
pub fn solve(essay: &Essay<impl Borrow<Dictionary>>) -> Rewrite<'_> {
    let dictionary = essay.dictionary();
    let text = &essay.text;
    let ways_back = text.swedish.iter().map(|&word| way_back(dictionary, word?));
    Rewrite { dictionary, text, ways_back: ways_back.collect() }
}

impl Dictionary {
    /// The synonym that replaces `word`: of its first translation that another Swedish word
    /// shares, the first such word.
    pub fn synonym(&self, word: impl AsRef<[u8]>) -> Option<&BStr> {
        let entry = way_back(self, self.swedish.id(Word::new(&word))?)?;
        Some(self.swedish.name(self.pairs[entry].swedish).as_bstr())
    }
}

/// Goes out by the word's first translation that another Swedish word shares, and comes back
/// by the pair of the first such word.
#[inline]
fn way_back(dictionary: &Dictionary, word: Swedish) -> Option<Entry> {
    let pairs = &dictionary.pairs;
    let links = dictionary.links();
    let translation = pairs[links.first_shared_pair(word)?].foreign;
    links.first_two_meanings(translation).find(|&back| pairs[back].swedish != word)
}
