//! Random numbers and names.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::iter::{repeat_n, repeat_with, successors};
use std::ops::RangeInclusive;

use itertools::Itertools;

/// It draws only 32-bit numbers, so a seed gives the same tests on every system.
pub(crate) struct Dice(fastrand::Rng);

/// The letters and the greatest length of a name.
#[derive(Clone, Copy)]
pub(crate) struct Alphabet {
    pub(crate) letters: &'static str,
    pub(crate) longest: usize,
}

pub(crate) const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// What the names of a test have in common.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    Shortest,
    /// Prefixes and anagrams of each other, from the alphabet's two ends.
    TwoLetters,
    /// Of the greatest length, and the same but for their last letters.
    SameStart,
    SameEnd,
    /// Like `SameStart`, but the last eight letters are random, so that any hash of them is too.
    RandomEnd,
    /// Of the greatest length, with different beginnings: they make the largest trie.
    Branching,
    Random,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub(crate) fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u32(*range.start() as u32..=*range.end() as u32) as usize
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    pub(crate) fn one_in(&mut self, times: usize) -> bool {
        self.roll(1..=times) == 1
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Up to `count` different items, in random order.
    pub(crate) fn sample<T: Clone>(&mut self, items: &[T], count: usize) -> Vec<T> {
        let places = repeat_with(|| self.below(items.len())).unique();
        places.take(count.min(items.len())).map(|place| items[place].clone()).collect()
    }

    pub(crate) fn style(&mut self) -> Style {
        use Style::{Random, SameEnd, SameStart, Shortest, TwoLetters};
        *self.pick(&[Shortest, Shortest, TwoLetters, TwoLetters, SameStart, SameEnd, Random])
    }

    /// Different names, in random order.
    pub(crate) fn names(&mut self, count: usize, alphabet: Alphabet, style: Style) -> Vec<String> {
        let letters = alphabet.letters.chars().collect_vec();
        let longest = alphabet.longest;
        let ends = [letters[0], letters[letters.len() - 1]];
        // Each name takes the same number of digits, so that padding cannot make two the same.
        let digits = |nth: usize| {
            let quotients = successors(Some(nth), |rest| Some(rest / letters.len()));
            quotients.take(longest).map(|rest| letters[rest % letters.len()])
        };
        let names = (0..).map(|nth| match style {
            Style::Shortest => nth_name(&letters, nth),
            Style::TwoLetters => nth_name(&ends, nth),
            Style::SameStart => digits(nth).collect_vec().into_iter().rev().collect(),
            Style::SameEnd => digits(nth).collect(),
            Style::RandomEnd => {
                let start = repeat_n(letters[0], longest - 8);
                start.chain(repeat_with(|| *self.pick(&letters)).take(8)).collect()
            }
            Style::Branching => {
                let end = repeat_with(|| *self.pick(&letters));
                digits(nth).take(4).chain(end).take(longest).collect()
            }
            Style::Random => (0..self.roll(1..=longest)).map(|_| *self.pick(&letters)).collect(),
        });
        // To keep copies of the names would cost as much as to make them.
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let mut names = names.unique_by(|name| hasher.hash_one(name)).take(count).collect_vec();
        for last in 1..count {
            names.swap(last, self.roll(0..=last));
        }
        names
    }
}

/// Counts `a`, `b`, `aa`, `ab` and so on.
pub(crate) fn nth_name(letters: &[char], nth: usize) -> String {
    let start = (nth / letters.len()).checked_sub(1).map(|rest| nth_name(letters, rest));
    format!("{}{}", start.unwrap_or_default(), letters[nth % letters.len()])
}
