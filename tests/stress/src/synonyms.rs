//! Tests for Synonyms.
//!
//! The worst cases make each bound decide: pairs, words of the text, different words of each language
//! and of both, a word's translations, the words that share one, and a word's length.

use std::io;
use std::iter::repeat_with;

use itertools::{Itertools, chain, iproduct};
use synonyms_core::{Dictionary, Error, Essay, parse, solve};

use crate::collisions::{FOR_COLLISIONS, collisions};
use crate::dice::Style::{self, Random, SameEnd, SameStart, Shortest};
use crate::dice::{Alphabet, Dice};
use crate::generator::{WorstCase, text};
use crate::rows::{Role, with_role};
use crate::{Answer, Row};

const LETTERS: Alphabet = Alphabet { letters: "abcdefghijklmnopqrstuvwxyz", longest: 20 };
const MOST_PAIRS: usize = 5_000;
const MOST_WORDS: usize = 1_000;
/// Legal words that some language takes for a value, or finds in an empty map.
const SPECIAL_WORDS: [&str; 11] = [
    "constructor",
    "prototype",
    "length",
    "null",
    "undefined",
    "nil",
    "none",
    "nan",
    "inf",
    "true",
    "false",
];
const FOR_SPECIAL_WORDS: &str = "show up a word that the solution's language treats specially";

/// The numbers of a Swedish and a foreign word, each from 0.
type Pair = (usize, usize);

pub(crate) const WORST_CASES: &[WorstCase] = &[
    WorstCase {
        name: "one-pair-one-word",
        purpose: "try the lowest counts",
        make: |dice| essay(dice, Shortest, &[(0, 0)], &[0]),
    },
    WorstCase {
        name: "one-pair-longest-text",
        purpose: "overfill a buffer for the line of text",
        make: |dice| full_text(dice, SameStart, [(0, 0)]),
    },
    WorstCase { name: "words-with-the-same-hash", purpose: FOR_COLLISIONS, make: colliding_words },
    WorstCase {
        name: "largest-random",
        purpose: "outgrow any array that is too small for the highest counts",
        make: |dice| large(dice, 1),
    },
    WorstCase {
        name: "longest-words-differ-in-last-letters",
        purpose: "overfill a short buffer, and slow down comparing",
        make: |dice| random_pairs(dice, SameStart, 1),
    },
    WorstCase {
        name: "longest-words-differ-in-first-letters",
        purpose: "defeat a hash of a word's last letters",
        make: |dice| random_pairs(dice, SameEnd, 1),
    },
    WorstCase {
        name: "no-synonyms",
        purpose: "make every search for a synonym run to its end",
        make: |dice| full_text(dice, Random, (0..MOST_PAIRS).map(|nth| (nth, nth))),
    },
    WorstCase {
        name: "one-translation-for-all",
        purpose: "slow down a solution that lists every pair of synonyms",
        make: |dice| full_text(dice, SameStart, (0..MOST_PAIRS).map(|nth| (nth, 0))),
    },
    WorstCase {
        name: "one-word-with-all-translations",
        purpose: "slow down a search of the pairs for each translation",
        make: |dice| full_text(dice, SameStart, (0..MOST_PAIRS).map(|nth| (0, nth))),
    },
    WorstCase {
        name: "only-the-last-translation-is-shared",
        purpose: "show up a search that gives up early, or is slow",
        make: |dice| {
            full_text(
                dice,
                SameStart,
                (1..MOST_PAIRS).map(|nth| (0, nth)).chain([(1, MOST_PAIRS - 1)]),
            )
        },
    },
    WorstCase {
        name: "only-the-last-words-are-synonyms",
        purpose: "show up a table of words that is cut short",
        make: |dice| {
            full_text(dice, Random, (0..MOST_PAIRS).map(|nth| (nth, nth.min(MOST_PAIRS - 2))))
        },
    },
    WorstCase {
        name: "counts-wrap-in-a-byte",
        purpose: "give a word 4,096 translations, and let 256 and 257 words share one",
        make: |dice| {
            let shared = chain!((0..256).map(|nth| (nth, 0)), (256..513).map(|nth| (nth, 1)));
            full_text(dice, Random, shared.chain((2..=4_096).map(|nth| (0, nth))))
        },
    },
    WorstCase {
        name: "one-long-chain",
        purpose: "show up a solution that follows a synonym's synonyms",
        make: |dice| full_text(dice, Random, (0..MOST_PAIRS).map(|nth| (nth.div_ceil(2), nth / 2))),
    },
    WorstCase {
        name: "every-word-with-every-translation",
        purpose: "slow down a solution that tries every way out and back",
        make: |dice| full_text(dice, SameStart, iproduct!(0..100, 0..50)),
    },
    WorstCase {
        name: "special-words-without-synonyms",
        purpose: FOR_SPECIAL_WORDS,
        make: |_| special_words(|word| vec![(word.into(), format!("{word}x"))]),
    },
    WorstCase {
        name: "special-words-with-synonyms",
        purpose: FOR_SPECIAL_WORDS,
        make: |_| {
            special_words(|word| {
                vec![(word.into(), format!("{word}x")), (format!("{word}a"), format!("{word}x"))]
            })
        },
    },
    WorstCase {
        name: "special-foreign-words",
        purpose: FOR_SPECIAL_WORDS,
        make: |_| {
            special_words(|word| {
                vec![(format!("{word}a"), word.into()), (format!("{word}b"), word.into())]
            })
        },
    },
];

pub(crate) fn random(dice: &mut Dice, size: usize) -> Vec<u8> {
    let swedish = dice.roll(1..=size);
    let foreign = dice.roll(1..=size);
    let pair_count = dice.roll(1..=2 * size);
    let word_count = dice.roll(1..=size + 2);
    let style = dice.style();
    let pairs = repeat_with(|| (dice.roll(0..=swedish), dice.roll(0..=foreign)));
    let pairs = pairs.take(pair_count).unique().collect_vec();
    let words = repeat_with(|| dice.pick(&pairs).0).take(word_count).collect_vec();
    essay(dice, style, &pairs, &words)
}

pub(crate) fn large(dice: &mut Dice, scale: usize) -> Vec<u8> {
    random_pairs(dice, Random, scale)
}

fn random_pairs(dice: &mut Dice, style: Style, scale: usize) -> Vec<u8> {
    let last = MOST_PAIRS * scale / 2;
    let pairs = repeat_with(|| (dice.roll(0..=last), dice.roll(0..=last)));
    let pairs = pairs.unique().take(MOST_PAIRS * scale).collect_vec();
    let words = repeat_with(|| dice.pick(&pairs).0).take(MOST_WORDS * scale).collect_vec();
    essay(dice, style, &pairs, &words)
}

/// The longest text. It has the words of the first pair, the last two, and at least every sixth.
fn full_text(dice: &mut Dice, style: Style, pairs: impl IntoIterator<Item = Pair>) -> Vec<u8> {
    let pairs = Vec::from_iter(pairs);
    let chosen = chain(pairs.iter().rev().take(2), pairs.iter().step_by(6).cycle());
    let words = chosen.take(MOST_WORDS).map(|&(swedish, _)| swedish).collect_vec();
    essay(dice, style, &pairs, &words)
}

/// Of each two Swedish words with the same hash, one has a synonym. Their translations collide too.
fn colliding_words(_: &mut Dice) -> Vec<u8> {
    with_every_word(collisions().into_iter().flat_map(|(one, other)| {
        let pair = |word: &str, end| (format!("{word}{end}"), format!("{word}out"));
        [pair(&one, ""), pair(&one, "too"), pair(&other, "")]
    }))
}

fn special_words(pairs_with: impl Fn(&str) -> Vec<(String, String)>) -> Vec<u8> {
    with_every_word(SPECIAL_WORDS.into_iter().flat_map(pairs_with))
}

/// The text has the Swedish word of every pair.
fn with_every_word(pairs: impl Iterator<Item = (String, String)>) -> Vec<u8> {
    let dictionary: Dictionary = pairs.collect();
    let words = dictionary.pairs().map(|(swedish, _)| swedish);
    text(|out| Essay::new(&dictionary, words).write_to(out))
}

/// Gives the numbered words their names.
fn essay(dice: &mut Dice, style: Style, pairs: &[Pair], words: &[usize]) -> Vec<u8> {
    let last = pairs.iter().map(|&(swedish, foreign)| swedish.max(foreign)).max().unwrap_or(0);
    let names = dice.names(2 * (last + 1), LETTERS, style);
    let (swedish, foreign) = names.split_at(last + 1);
    let dictionary: Dictionary =
        pairs.iter().map(|&(out, back)| (&swedish[out], &foreign[back])).collect();
    text(|out| Essay::new(dictionary, words.iter().map(|&word| &swedish[word])).write_to(out))
}

pub(crate) fn answer(input: &[u8], explanation: Option<&mut Vec<u8>>) -> io::Result<Answer> {
    let essay = parse(input).map_err(io::Error::other)?;
    let rewrite = solve(&essay);
    let mut answer = Answer::default();
    rewrite.write_to(&mut answer.output)?;
    explanation.map_or(Ok(()), |out| rewrite.explain_to(out))?;
    Ok(answer)
}

pub(crate) fn rows(input: &[u8]) -> Result<Vec<Row>, Error> {
    let essay = parse(input)?;
    let pairs = essay
        .dictionary()
        .pairs()
        .map(|(swedish, foreign)| Row::new(Role::Pair, None, &[swedish, foreign]));
    Ok(pairs.chain(essay.words().map(|word| Row::new(Role::TextWord, None, &[word]))).collect())
}

/// A word of the text that has lost all its pairs goes too.
pub(crate) fn input(rows: &[&Row]) -> io::Result<Vec<u8>> {
    let dictionary: Dictionary =
        with_role(rows, Role::Pair).map(|row| (&row.names[0], &row.names[1])).collect();
    let words = with_role(rows, Role::TextWord).map(|row| &row.names[0]);
    let mut input = Vec::new();
    Essay::new(&dictionary, words.filter(|word| dictionary.contains(word))).write_to(&mut input)?;
    Ok(input)
}
