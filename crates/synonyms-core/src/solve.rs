//! The rule. Any synonym is right, and this picks the same one every time.

use std::borrow::Borrow;

use crate::dictionary::{Pair, Swedish};
use crate::{Dictionary, Essay, Rewrite};

/// Replaces each word that has a synonym, in time linear in the text. A dictionary's first use
/// adds time linear in its pairs.
pub fn solve(essay: &Essay<impl Borrow<Dictionary>>) -> Rewrite<'_> {
    let (dictionary, text) = (essay.dictionary(), &essay.text);
    let ways_back = text.swedish.iter().map(|&word| way_back(dictionary, word?));
    Rewrite { dictionary, text, ways_back: ways_back.collect() }
}

/// Goes out by the word's first translation that another Swedish word shares, and comes back
/// by the first such word.
#[inline]
pub(crate) fn way_back(dictionary: &Dictionary, word: Swedish) -> Option<Pair> {
    let links = dictionary.links();
    let foreign = dictionary.pairs[links.first_shared_pair(word)?].foreign;
    let swedish = links.first_two_meanings(foreign).find(|&other| other != word)?;
    Some(Pair { swedish, foreign })
}
