//! The fixed tests.
//!
//! They make each bound decide, and take each count that follows from the bounds to its largest.
//!
//! | Count | Largest |
//! | --- | --- |
//! | pairs, Swedish words, foreign words, one word's translations, and the words that share one | 5,000 |
//! | words of both languages | 10,000 |
//! | shared translations, and separate groups of synonyms | 2,500 |
//! | words of the text: in all, the same, different, changed, and unchanged | 1,000 |
//! | letters: of a word, and of the text | 20; 20,000 |
//!
//! A search whose cost is the product of two counts is slowest between those extremes, so two tests
//! split the pairs in half.

use itertools::{Itertools, chain, iproduct};
use synonyms_core::{Dictionary, Essay};

use super::random::{MOST_PAIRS, MOST_WORDS, Pair, WORDS, essay, large, pairs_and_words};
use crate::collisions::{FOR_COLLISIONS, collisions, look_alikes};
use crate::dice::Style::{self, Branching, Random, SameEnd, SameStart, Shortest};
use crate::dice::{Dice, nth_name};
use crate::test::{FOR_HIGHEST_COUNTS, FOR_SHORTCUTS, Fixed, text};

const HALF_THE_PAIRS: usize = MOST_PAIRS / 2;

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
    ("kl", "m"), ("k", "lm"), ("wa", "m"), ("wb", "lm"),
    ("p", "no"), ("op", "n"), ("wc", "no"), ("wd", "n"),
    // If the other pair is thought to exist, a synonym is gained.
    ("xy", "z"), ("x", "we"), ("wf", "yz"),
    ("o", "ly"), ("yo", "wg"), ("wh", "l"),
];

pub(super) const TESTS: &[Fixed] = &[
    Fixed {
        name: "one-pair-one-word",
        purpose: "try the lowest counts",
        make: |dice| essay(dice, Shortest, &[(0, 0)], &[0]),
    },
    Fixed {
        name: "two-pairs-with-synonyms",
        purpose: FOR_SHORTCUTS,
        make: |dice| essay(dice, Shortest, &[(0, 0), (1, 0)], &[1, 1, 0]),
    },
    Fixed {
        name: "two-pairs-without-synonyms",
        purpose: FOR_SHORTCUTS,
        make: |dice| essay(dice, Shortest, &[(0, 0), (1, 1)], &[1, 0]),
    },
    Fixed {
        name: "three-pairs-two-words",
        purpose: FOR_SHORTCUTS,
        make: |dice| essay(dice, Shortest, &[(0, 0), (1, 1), (1, 0)], &[1, 0]),
    },
    Fixed {
        name: "three-pairs-three-words",
        purpose: FOR_SHORTCUTS,
        make: |dice| essay(dice, Shortest, &[(0, 0), (1, 1), (2, 1)], &[2, 0, 1]),
    },
    Fixed {
        name: "more-words-than-pairs",
        purpose: FOR_SHORTCUTS,
        make: |dice| essay(dice, Shortest, &[(0, 0), (1, 1), (2, 2), (0, 1)], &[0, 2, 0, 1, 0]),
    },
    Fixed {
        name: "one-word-of-text",
        purpose: FOR_SHORTCUTS,
        make: |dice| essay(dice, Shortest, &[(0, 0), (1, 1), (0, 2), (2, 2), (3, 1)], &[0]),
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
    Fixed { name: "largest-random", purpose: FOR_HIGHEST_COUNTS, make: |dice| large(dice, 1) },
    Fixed {
        name: "longest-words-differ-in-last-letters",
        purpose: "show up two words' numbers packed into one, and any slow step with long words",
        make: packed_pairs,
    },
    Fixed {
        name: "longest-words-differ-in-first-letters",
        purpose: "make the most groups of synonyms, and defeat a hash of a word's last letters",
        make: |dice| {
            full_text(dice, SameEnd, (0..MOST_PAIRS).map(|nth| (nth, nth % HALF_THE_PAIRS)))
        },
    },
    Fixed {
        name: "no-synonyms",
        purpose: "outgrow a trie, and show up any slow step if no word has a synonym",
        make: |dice| full_text(dice, Branching, (0..MOST_PAIRS).map(|nth| (nth, nth))),
    },
    Fixed {
        name: "one-translation-for-all",
        purpose: "show up any slow step if all words are synonyms of each other",
        make: |dice| full_text(dice, SameStart, (0..MOST_PAIRS).map(|nth| (nth, 0))),
    },
    Fixed {
        name: "one-word-with-all-translations",
        purpose: "show up any slow step if one word has all the translations",
        make: |dice| full_text(dice, SameStart, (0..MOST_PAIRS).map(|nth| (0, nth))),
    },
    Fixed {
        name: "only-the-last-translation-is-shared",
        purpose: "show up a search that gives up early, and any slow step",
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
        purpose: "show up any slow step if there are many ways out and back",
        make: |dice| full_text(dice, SameStart, iproduct!(0..100, 0..50)),
    },
    Fixed {
        name: "one-word-with-half-the-translations",
        purpose: "show up any slow step if a word has many translations, and many pairs lack them",
        make: half_the_translations,
    },
    Fixed {
        name: "one-translation-for-half",
        purpose: "show up any slow step if many words share a translation, and one has many more",
        make: one_translation_for_half,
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

/// The longest text. It has the words of the first pair, the last two, and nearly every fifth.
fn full_text(dice: &mut Dice, style: Style, pairs: impl IntoIterator<Item = Pair>) -> Vec<u8> {
    let pairs = Vec::from_iter(pairs);
    let chosen = chain(pairs.iter().rev().take(2), pairs.iter().step_by(5).cycle());
    let words = chosen.take(MOST_WORDS).map(|&(swedish, _)| swedish).collect_vec();
    essay(dice, style, &pairs, &words)
}

/// The text's one word has no synonym, so no search for one can end early.
fn half_the_translations(dice: &mut Dice) -> Vec<u8> {
    let own = (0..HALF_THE_PAIRS).map(|nth| (0, nth));
    let unrelated = (HALF_THE_PAIRS..MOST_PAIRS).map(|nth| (nth, nth));
    essay(dice, SameStart, &chain(own, unrelated).collect_vec(), &[0; MOST_WORDS])
}

/// The text has two words in turn: the last that shares the translation, and one that shares nothing.
fn one_translation_for_half(dice: &mut Dice) -> Vec<u8> {
    const LAST: usize = HALF_THE_PAIRS - 1;
    const LONE: usize = HALF_THE_PAIRS;
    let shared = (0..=LAST).map(|nth| (nth, 0));
    let own = (1..=LAST).map(|nth| (LAST, nth));
    let pairs = chain!(shared, own, [(LONE, LONE)]).collect_vec();
    essay(dice, SameStart, &pairs, &[LAST, LONE].repeat(MOST_WORDS / 2))
}

/// It catches a key such as `swedish * k + foreign`, or the reverse, for any `k` from a few hundred up
/// that is too small, whether the two languages are numbered apart or together.
///
/// Most words have one translation. Two *hubs* come after them, with numbers in a row. The first joins
/// every 50th word, and the second a hundred early ones in a row, so some two of these are `k` apart.
/// The later pair then seems a repeat, and without it an early word has no synonym.
fn packed_pairs(dice: &mut Dice) -> Vec<u8> {
    const PLAIN: usize = 4_600;
    const HUB: usize = PLAIN + 2;
    let mut pairs = (0..PLAIN).map(|nth| (nth, nth)).collect_vec();
    // Each brings in just one word, so that the early ones get both odd and even numbers.
    pairs.insert(151, (PLAIN + 1, 0));
    pairs.insert(51, (PLAIN, 0));
    let far = (250..PLAIN).step_by(50);
    pairs.extend(far.clone().map(|nth| (HUB, nth)));
    pairs.extend((1..=100).map(|nth| (HUB + 1, nth)));
    pairs.extend(far.map(|nth| (nth, HUB)));
    pairs.extend((101..=200).map(|nth| (nth, HUB + 1)));
    essay(dice, SameStart, &pairs, &(0..MOST_WORDS).collect_vec())
}

/// Families of words that are easily taken for each other, in each of the three places where words
/// are compared. All other words are new.
fn colliding_words(_: &mut Dice) -> Vec<u8> {
    let made_of = |letters| look_alikes(letters, WORDS.longest, b'a'..=b'z');
    let mut new_words = (0..).map(|nth| format!("z{}", nth_name(&['k', 'l', 'm', 'n'], nth)));
    let mut new = || new_words.next().expect("they have no end");
    let mut pairs = Vec::new();
    // Of these Swedish words only the head has a synonym, by a pair that follows its twins'.
    for family in chain(collisions(), made_of("bcdef")) {
        pairs.extend(family.members().map(|word| (word.clone(), new())));
        let shared = new();
        pairs.extend([(family.head, shared.clone()), (new(), shared)]);
    }
    // Of these foreign words only the head is shared, by a word on each side of its twins.
    let foreign = collisions().into_iter().map(|family| family.map(|word| format!("{word}out")));
    for family in foreign.chain(made_of("ghijq")) {
        pairs.extend(family.members().chain([&family.head]).map(|word| (new(), word.clone())));
    }
    // Here the head is each twin's only synonym.
    for family in made_of("rstuv") {
        for twin in family.twins {
            let shared = new();
            pairs.extend([(family.head.clone(), shared.clone()), (twin, shared)]);
        }
    }
    pairs.extend(JOINED_PAIRS.map(|(one, other)| (one.into(), other.into())));
    with_every_word(pairs.into_iter())
}

fn special_words(pairs_with: impl Fn(&str) -> Vec<(String, String)>) -> Vec<u8> {
    with_every_word(SPECIAL_WORDS.into_iter().flat_map(pairs_with))
}

/// The text has every Swedish word.
fn with_every_word(pairs: impl Iterator<Item = (String, String)>) -> Vec<u8> {
    let dictionary: Dictionary = pairs.collect();
    let words = dictionary.pairs().map(|(swedish, _)| swedish).unique();
    text(|out| Essay::new(&dictionary, words).write_to(out))
}
