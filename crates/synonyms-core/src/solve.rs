//! The rule. Any synonym is right, and this picks the same one every time.

use std::borrow::Borrow;

use crate::dictionary::{Entry, Swedish};
use crate::{Dictionary, Essay, Rewrite};

/// Replaces each word that has a synonym, in time linear in the text. A dictionary's first use
/// adds time linear in its pairs.
pub fn solve(essay: &Essay<impl Borrow<Dictionary>>) -> Rewrite<'_> {
    let dictionary = essay.dictionary();
    let text = &essay.text;
    let ways_back = text.swedish.iter().map(|&word| way_back(dictionary, word?));
    Rewrite { dictionary, text, ways_back: ways_back.collect() }
}

/// Goes out by the word's first translation that another Swedish word shares, and comes back
/// by the pair of the first such word.
#[inline]
pub(crate) fn way_back(dictionary: &Dictionary, word: Swedish) -> Option<Entry> {
    let pairs = &dictionary.pairs;
    let links = dictionary.links();
    let translation = pairs[links.first_shared_pair(word)?].foreign;
    links.first_two_meanings(translation).find(|&back| pairs[back].swedish != word)
}
