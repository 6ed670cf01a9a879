//! The rules. The [`Dictionary`] keeps each word's synonym ready, so little is left to do.

use std::borrow::Borrow;

use crate::input::Term;
use crate::{Dictionary, Essay, Rewrite};

/// Replaces each word that has a synonym, in time linear in the text.
pub fn solve(essay: &Essay<impl Borrow<Dictionary>>) -> Rewrite<'_> {
    let (dictionary, text) = (essay.dictionary(), &essay.text);
    let links = text.terms.iter().map(|&term| match term {
        Term::Swedish(word) => dictionary.link(word),
        Term::Unknown(_) => None,
    });
    Rewrite { dictionary, text, links: links.collect() }
}
