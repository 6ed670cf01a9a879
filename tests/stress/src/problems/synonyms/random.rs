//! The random tests.

use std::iter::repeat_with;

use itertools::Itertools;
use synonyms_core::{Dictionary, Essay};

use crate::dice::{Alphabet, Dice, LETTERS, Style};
use crate::test::text;

pub(super) const WORDS: Alphabet = Alphabet { letters: LETTERS, longest: 20 };
pub(super) const MOST_PAIRS: usize = 5_000;
pub(super) const MOST_WORDS: usize = 1_000;

/// The numbers of a Swedish and a foreign word, each from 0.
pub(super) type Pair = (usize, usize);

pub(super) fn test(dice: &mut Dice, size: usize) -> Vec<u8> {
    let style = dice.style();
    let (pairs, words) = pairs_and_words(dice, size);
    essay(dice, style, &pairs, &words)
}

/// A dictionary and a text, in which no word's number is over `size`.
pub(super) fn pairs_and_words(dice: &mut Dice, size: usize) -> (Vec<Pair>, Vec<usize>) {
    let swedish = dice.roll(1..=size);
    let foreign = dice.roll(1..=size);
    let pair_count = dice.roll(1..=2 * size);
    let word_count = dice.roll(1..=size + 2);
    let pairs = repeat_with(|| (dice.roll(0..=swedish), dice.roll(0..=foreign)));
    let pairs = pairs.take(pair_count).unique().collect_vec();
    let words = repeat_with(|| dice.pick(&pairs).0).take(word_count).collect_vec();
    (pairs, words)
}

pub(super) fn large(dice: &mut Dice, scale: usize) -> Vec<u8> {
    let last = MOST_PAIRS * scale / 2;
    let pairs = repeat_with(|| (dice.roll(0..=last), dice.roll(0..=last)));
    let pairs = pairs.unique().take(MOST_PAIRS * scale).collect_vec();
    let words = repeat_with(|| dice.pick(&pairs).0).take(MOST_WORDS * scale).collect_vec();
    essay(dice, Style::Random, &pairs, &words)
}

/// Gives the numbered words their names.
pub(super) fn essay(dice: &mut Dice, style: Style, pairs: &[Pair], words: &[usize]) -> Vec<u8> {
    let last = pairs.iter().map(|&(swedish, foreign)| swedish.max(foreign)).max().unwrap_or(0);
    let names = dice.names(2 * (last + 1), WORDS, style);
    let (swedish, foreign) = names.split_at(last + 1);
    let dictionary: Dictionary =
        pairs.iter().map(|&(out, back)| (&swedish[out], &foreign[back])).collect();
    text(|out| Essay::new(dictionary, words.iter().map(|&word| &swedish[word])).write_to(out))
}
