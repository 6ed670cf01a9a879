//! The fixed tests of Synonyms show up a search whose cost is the product of two parts of the
//! dictionary. Its steps are counted, not timed.

use std::collections::HashMap;

use itertools::Itertools;

use crate::SYNONYMS;
use crate::parsed::{Essay, Name, essay};

/// A search takes seconds for so many steps, even in a compiled language.
const SLOW: usize = 3_000_000_000;
/// Python takes about a second for so many.
const QUICK: usize = 50_000_000;

/// For each word, the words that it is paired with, and their places in that list.
type Lists<'a> = HashMap<Name<'a>, HashMap<Name<'a>, usize>>;

fn lists<'a>(pairs: impl Iterator<Item = (Name<'a>, Name<'a>)>) -> Lists<'a> {
    let groups = pairs.into_group_map().into_iter();
    groups.map(|(word, list)| (word, list.into_iter().zip(1..).collect())).collect()
}

/// The comparisons that it takes to look for `word` in a `list`, from its start.
fn scan(list: &HashMap<Name<'_>, usize>, word: Name<'_>) -> usize {
    list.get(word).copied().unwrap_or(list.len())
}

/// Requires that the test `name` has long words that start alike, and that a search with so many `steps`
/// for a word is slow there, unless it is done once for each distinct word.
fn assert_slow(name: &str, steps: impl Fn(&Essay<'_>, Name<'_>) -> usize) {
    let test = SYNONYMS.fixed_tests().find(|test| test.name == name).unwrap();
    let essay = essay(&test.input);
    let words = essay.pairs.iter().flat_map(|&(swedish, foreign)| [swedish, foreign]);
    assert!(words.clone().all(|word| word.len() == SYNONYMS.longest_name));
    assert!(words.map(|word| &word[..16]).all_equal());
    assert_eq!((essay.pairs.len(), essay.text.len()), (5_000, 1_000));

    let counts = essay.text.iter().copied().counts();
    let each_time: usize = counts.iter().map(|(word, count)| count * steps(&essay, word)).sum();
    let once: usize = counts.keys().map(|word| steps(&essay, word)).sum();
    assert!(each_time > SLOW && once < QUICK, "{each_time}, {once}");
}

/// Adds up the `steps` for each pair of another word, up to the first that `is_link`.
fn over_pairs(
    essay: &Essay<'_>,
    word: Name<'_>,
    is_link: impl Fn(Name<'_>) -> bool,
    steps: impl Fn(Name<'_>) -> usize,
) -> usize {
    let translations = essay.pairs.iter().filter(|pair| pair.0 != word).map(|pair| pair.1);
    translations.take_while_inclusive(|foreign| !is_link(foreign)).map(steps).sum()
}

#[test]
fn trying_every_pair_against_the_words_translations() {
    assert_slow("one-word-with-half-the-translations", |essay, word| {
        let own = &lists(essay.pairs.iter().copied())[word];
        over_pairs(essay, word, |foreign| own.contains_key(foreign), |foreign| scan(own, foreign))
    });
}

#[test]
fn looking_for_the_word_among_those_of_every_pairs_translation() {
    assert_slow("one-translation-for-half", |essay, word| {
        let sharers = lists(essay.pairs.iter().map(|&(swedish, foreign)| (foreign, swedish)));
        let is_link = |foreign: Name<'_>| sharers[foreign].contains_key(word);
        over_pairs(essay, word, is_link, |foreign| scan(&sharers[foreign], word))
    });
}

#[test]
fn copying_the_synonyms_so_far_for_each_translation() {
    assert_slow("one-translation-for-half", |essay, word| {
        let sharers = essay.pairs.iter().counts_by(|pair| pair.1);
        let mut synonyms = 0;
        let mut copied = 0;
        for (_, foreign) in essay.pairs.iter().filter(|pair| pair.0 == word) {
            synonyms += sharers[foreign] - 1;
            copied += synonyms;
        }
        copied
    });
}
