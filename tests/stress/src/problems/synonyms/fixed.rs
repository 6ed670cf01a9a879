//! The fixed tests.
//!
//! They make each bound decide: pairs, words of the text, different words of each language and of
//! both, a word's translations, the words that share one, and a word's length.

use itertools::{Itertools, chain, iproduct, izip};
use synonyms_core::{Dictionary, Essay};

use super::random::{
    MOST_PAIRS, MOST_WORDS, Pair, WORDS, essay, large, pairs_and_words, random_pairs,
};
use crate::collisions::{FOR_COLLISIONS, collisions, one_letter_apart};
use crate::dice::Dice;
use crate::dice::Style::{self, Branching, Random, SameEnd, SameStart, Shortest};
use crate::test::{Fixed, text};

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

/// A pair's two words join to the same string as those of another, in one order or the other.
#[rustfmt::skip]
const JOINED_PAIRS: [(&str, &str); 14] = [
    // If either is dropped as a repeat, a synonym is lost.
    ("ab", "c"), ("a", "bc"), ("y", "c"), ("z", "bc"),
    ("f", "de"), ("ef", "d"), ("u", "de"), ("v", "d"),
    // If the other pair is thought to exist, a synonym is gained.
    ("gh", "i"), ("g", "w"), ("x", "hi"),
    ("l", "jk"), ("kl", "t"), ("s", "j"),
];

pub(super) const TESTS: &[Fixed] = &[
    Fixed {
        name: "one-pair-one-word",
        purpose: "try the lowest counts",
        make: |dice| essay(dice, Shortest, &[(0, 0)], &[0]),
    },
    Fixed {
        name: "one-pair-longest-text",
        purpose: "overfill a buffer for the line of text",
        make: |dice| full_text(dice, SameStart, [(0, 0)]),
    },
    Fixed { name: "words-with-the-same-hash", purpose: FOR_COLLISIONS, make: colliding_words },
    Fixed {
        name: "special-words-without-synonyms",
        purpose: FOR_SPECIAL_WORDS,
        make: |_| special_words(|word| vec![(word.into(), format!("{word}x"))]),
    },
    Fixed {
        name: "special-words-with-synonyms",
        purpose: FOR_SPECIAL_WORDS,
        make: |_| {
            special_words(|word| {
                vec![(word.into(), format!("{word}x")), (format!("{word}a"), format!("{word}x"))]
            })
        },
    },
    Fixed {
        name: "special-foreign-words",
        purpose: FOR_SPECIAL_WORDS,
        make: |_| {
            special_words(|word| {
                vec![(format!("{word}a"), word.into()), (format!("{word}b"), word.into())]
            })
        },
    },
    Fixed { name: "many-small-dictionaries", purpose: "try every rule", make: many_dictionaries },
    Fixed {
        name: "largest-random",
        purpose: "outgrow any array that is too small for the highest counts",
        make: |dice| large(dice, 1),
    },
    Fixed {
        name: "longest-words-differ-in-last-letters",
        purpose: "overfill a short buffer, and slow down comparing",
        make: |dice| random_pairs(dice, SameStart, 1),
    },
    Fixed {
        name: "longest-words-differ-in-first-letters",
        purpose: "defeat a hash of a word's last letters",
        make: |dice| random_pairs(dice, SameEnd, 1),
    },
    Fixed {
        name: "no-synonyms",
        purpose: "outgrow a trie, and make every search for a synonym run to its end",
        make: |dice| full_text(dice, Branching, (0..MOST_PAIRS).map(|nth| (nth, nth))),
    },
    Fixed {
        name: "one-translation-for-all",
        purpose: "slow down a solution that lists every pair of synonyms",
        make: |dice| full_text(dice, SameStart, (0..MOST_PAIRS).map(|nth| (nth, 0))),
    },
    Fixed {
        name: "one-word-with-all-translations",
        purpose: "slow down a search of the pairs for each translation",
        make: |dice| full_text(dice, SameStart, (0..MOST_PAIRS).map(|nth| (0, nth))),
    },
    Fixed {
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
    Fixed {
        name: "only-the-last-words-are-synonyms",
        purpose: "show up a table of words that is cut short",
        make: |dice| {
            full_text(dice, Branching, (0..MOST_PAIRS).map(|nth| (nth, nth.min(MOST_PAIRS - 2))))
        },
    },
    Fixed {
        name: "counts-wrap-in-a-byte",
        purpose: "give a word 4,096 translations, and let 256 and 257 words share one",
        make: |dice| {
            let shared = chain!((0..256).map(|nth| (nth, 0)), (256..513).map(|nth| (nth, 1)));
            full_text(dice, Random, shared.chain((2..=4_096).map(|nth| (0, nth))))
        },
    },
    Fixed {
        name: "one-long-chain",
        purpose: "show up a solution that follows a synonym's synonyms",
        make: |dice| full_text(dice, Random, (0..MOST_PAIRS).map(|nth| (nth.div_ceil(2), nth / 2))),
    },
    Fixed {
        name: "every-word-with-every-translation",
        purpose: "slow down a solution that tries every way out and back",
        make: |dice| full_text(dice, SameStart, iproduct!(0..100, 0..50)),
    },
];

/// Random tests that share no word, and between them try every rule.
fn many_dictionaries(dice: &mut Dice) -> Vec<u8> {
    const MOST_SIZE: usize = 8;
    let mut pairs = Vec::new();
    let mut words = Vec::new();
    for nth in 0..200 {
        let first = nth * (MOST_SIZE + 1);
        let (own_pairs, own_words) = pairs_and_words(dice, MOST_SIZE - nth % 7);
        pairs.extend(own_pairs.iter().map(|(swedish, foreign)| (first + swedish, first + foreign)));
        words.extend(own_words.iter().map(|word| first + word));
    }
    words.truncate(MOST_WORDS);
    essay(dice, Shortest, &pairs, &words)
}

/// The longest text. It has the words of the first pair, the last two, and at least every sixth.
fn full_text(dice: &mut Dice, style: Style, pairs: impl IntoIterator<Item = Pair>) -> Vec<u8> {
    let pairs = Vec::from_iter(pairs);
    let chosen = chain(pairs.iter().rev().take(2), pairs.iter().step_by(6).cycle());
    let words = chosen.take(MOST_WORDS).map(|&(swedish, _)| swedish).collect_vec();
    essay(dice, style, &pairs, &words)
}

/// Of each two Swedish words that collide, one has a synonym. Their translations collide too.
fn colliding_words(_: &mut Dice) -> Vec<u8> {
    let swedish = chain(collisions(), one_letter_apart(WORDS.longest, "a"));
    let foreign = collisions().into_iter().map(|(one, other)| (one + "out", other + "out"));
    let foreign = foreign.chain(one_letter_apart(WORDS.longest, "z"));
    let synonyms = iproduct!('a'..='z', 'a'..='z').map(|(one, other)| format!("too{one}{other}"));
    let pairs =
        izip!(swedish, foreign, synonyms).flat_map(|((one, other), (shared, own), synonym)| {
            [(one, shared.clone()), (synonym, shared), (other, own)]
        });
    with_every_word(pairs.chain(JOINED_PAIRS.map(|(one, other)| (one.into(), other.into()))))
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
