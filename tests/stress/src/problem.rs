use std::io::{self, Read};

use itertools::Itertools;
use politics_core::{CheckError, Error, Reader};

use crate::dice::{Dice, nth_name};
use crate::{Reading, Row, finalists, politics, synonyms};

const SMALL_TESTS: usize = 1_500;
const MEDIUM_TESTS: usize = 100;

/// A worst case: its name, and what makes its input.
pub(crate) type WorstCase = (&'static str, fn(&mut Dice) -> Vec<u8>);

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

/// A legal input.
#[derive(Clone, Debug)]
pub struct Test {
    /// What it is called: `small-1`, `medium-1`, or what makes it hard.
    pub name: String,
    /// The text of the input.
    pub input: Vec<u8>,
}

/// A right answer.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// It is in the judge's format.
    pub output: Vec<u8>,
    /// The unconfirmed readings that it may rest on.
    pub readings: Vec<Reading>,
}

impl Problem {
    /// Every problem.
    pub const ALL: [Self; 3] = [Self::Politics, Self::Synonyms, Self::Finalists];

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
        self.some_tests(seed, SMALL_TESTS, MEDIUM_TESTS)
    }

    /// The same, with so many `small` and `medium` tests.
    pub fn some_tests(
        self,
        seed: u64,
        small: usize,
        medium: usize,
    ) -> impl ExactSizeIterator<Item = Test> {
        let (random, worst_cases): (fn(&mut Dice, usize) -> _, _) = match self {
            Self::Politics => (politics::random, politics::WORST_CASES),
            Self::Synonyms => (synonyms::random, synonyms::WORST_CASES),
            Self::Finalists => (finalists::random, finalists::WORST_CASES),
        };
        let mut dice = Dice::new(seed);
        (0..small + medium + worst_cases.len()).map(move |nth| {
            let (name, input) = if nth < small {
                // The smallest come first, and then the sizes go round.
                (format!("small-{}", nth + 1), random(&mut dice, 2 + nth * 70 / small % 7))
            } else if let Some(worst) = nth.checked_sub(small + medium) {
                // It does not depend on how many tests came before it.
                let (name, make) = worst_cases[worst];
                (name.into(), make(&mut Dice::new(seed).fork()))
            } else {
                let nth = nth - small + 1;
                (format!("medium-{nth}"), random(&mut dice, 10 + 190 * nth * nth / medium / medium))
            };
            Test { name, input }
        })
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

/// What `write` writes of an input that a generator has made.
pub(crate) fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut text = Vec::new();
    write(&mut text).expect("generated names are words");
    text
}
