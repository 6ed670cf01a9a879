use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use judge_io::{CheckError, Error, Reader};

use crate::dice::{Dice, nth_name};
use crate::{Answer, Row, Test, WorstCase, finalists, politics, synonyms};

/// A random test's size is about how many names it draws on.
const SMALL_SIZES: Range<usize> = 2..9;
const MEDIUM_SIZES: RangeInclusive<usize> = 10..=200;
/// The small tests go through their sizes so many times.
const SMALL_LAPS: usize = 10;

/// One of the problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Order supporters by candidate.
    Politics,
    /// Rewrite a text by translating it out and back.
    Synonyms,
    /// Find who advances from preliminary contests.
    Finalists,
}

impl Problem {
    /// Every problem.
    pub const ALL: [Self; 3] = [Self::Politics, Self::Synonyms, Self::Finalists];

    /// How many of the [`tests`](Self::tests) are small.
    pub const SMALL_TESTS: usize = 1_500;
    /// How many of them are medium.
    pub const MEDIUM_TESTS: usize = 100;

    /// The name of its binary, its sample and its reference solution.
    pub fn name(self) -> &'static str {
        match self {
            Self::Politics => "politics",
            Self::Synonyms => "synonyms",
            Self::Finalists => "finalists",
        }
    }

    /// Small tests, then medium ones, then the worst cases. Each is made when it is asked for.
    pub fn tests(self, seed: u64) -> impl ExactSizeIterator<Item = Test> {
        self.some_tests(seed, Self::SMALL_TESTS, Self::MEDIUM_TESTS)
    }

    /// The same, with so many `small` and `medium` tests.
    pub fn some_tests(
        self,
        seed: u64,
        small: usize,
        medium: usize,
    ) -> impl ExactSizeIterator<Item = Test> {
        let worst_cases = self.worst_cases();
        let mut dice = Dice::new(seed);
        (0..small + medium + worst_cases.len()).map(move |index| {
            if index < small {
                let input = self.random(&mut dice, small_size(index, small));
                Test { name: format!("small-{}", index + 1), input }
            } else if index < small + medium {
                let nth = index - small + 1;
                let input = self.random(&mut dice, medium_size(nth, medium));
                Test { name: format!("medium-{nth}"), input }
            } else {
                worst_cases[index - small - medium].test(seed)
            }
        })
    }

    /// The tests that are not random.
    pub fn worst_cases(self) -> &'static [WorstCase] {
        match self {
            Self::Politics => politics::WORST_CASES,
            Self::Synonyms => synonyms::WORST_CASES,
            Self::Finalists => finalists::WORST_CASES,
        }
    }

    fn random(self, dice: &mut Dice, size: usize) -> Vec<u8> {
        match self {
            Self::Politics => politics::random(dice, size),
            Self::Synonyms => synonyms::random(dice, size),
            Self::Finalists => finalists::random(dice, size),
        }
    }

    /// A random input of `scale` times the statement's largest size. At 1 it is a legal test.
    pub fn large_input(self, scale: usize) -> String {
        let dice = &mut Dice::new(scale as u64);
        let input = match self {
            Self::Politics => politics::large(dice, scale),
            Self::Synonyms => synonyms::large(dice, scale),
            Self::Finalists => finalists::large(dice, scale),
        };
        String::from_utf8_lossy(&input).into_owned()
    }

    /// The shortest legal names, in byte order.
    pub fn short_names(self, count: usize) -> Vec<Vec<u8>> {
        let letters = if self == Self::Politics { 'A'..='Z' } else { 'a'..='z' }.collect_vec();
        (0..count).map(|nth| nth_name(&letters, nth).into_bytes()).sorted().collect()
    }

    /// Whether `input` is exactly a legal test.
    ///
    /// # Errors
    ///
    /// The first breach.
    pub fn validate(self, input: impl Read) -> Result<(), Error> {
        match self {
            Self::Politics => politics_core::validate(input),
            Self::Synonyms => synonyms_core::validate(input),
            Self::Finalists => finalists_core::validate(input),
        }
    }

    /// Whether `output` is a right answer to `input`.
    ///
    /// # Errors
    ///
    /// The first wrong word, or what is wrong with the input.
    pub fn check(self, input: &[u8], output: &[u8]) -> Result<(), CheckError> {
        let input = &mut Reader::new(input);
        match self {
            Self::Politics => politics_core::check(input, output),
            Self::Synonyms => synonyms_core::check(input, output),
            Self::Finalists => finalists_core::check(input, output),
        }
    }

    /// Solves `input`. With `explanation`, it also writes the reasons there.
    ///
    /// # Errors
    ///
    /// If the input is bad.
    pub fn answer(self, input: &[u8], explanation: Option<&mut Vec<u8>>) -> io::Result<Answer> {
        match self {
            Self::Politics => politics::answer(input, explanation),
            Self::Synonyms => synonyms::answer(input, explanation),
            Self::Finalists => finalists::answer(input, explanation),
        }
    }

    /// Takes `input` apart.
    ///
    /// # Errors
    ///
    /// If it is bad.
    pub fn rows(self, input: &[u8]) -> Result<Vec<Row>, Error> {
        match self {
            Self::Politics => politics::rows(input),
            Self::Synonyms => synonyms::rows(input),
            Self::Finalists => finalists::rows(input),
        }
    }

    /// Puts some of an input's [`rows`](Self::rows) together again, if they make a legal test.
    pub fn input(self, rows: &[&Row]) -> Option<Vec<u8>> {
        let input = match self {
            Self::Politics => politics::input(rows),
            Self::Synonyms => synonyms::input(rows),
            Self::Finalists => finalists::input(rows),
        };
        input.ok().filter(|input| self.validate(&input[..]).is_ok())
    }
}

/// The smallest come first, and then the sizes go round. `index` counts from 0.
fn small_size(index: usize, total: usize) -> usize {
    let steps = SMALL_LAPS * SMALL_SIZES.len();
    let step = index * steps / total;
    SMALL_SIZES.start + step % SMALL_SIZES.len()
}

/// The sizes grow as a square, so most are near the low end. `nth` counts from 1.
fn medium_size(nth: usize, total: usize) -> usize {
    let growth = MEDIUM_SIZES.end() - MEDIUM_SIZES.start();
    MEDIUM_SIZES.start() + growth * nth.pow(2) / total.pow(2)
}
