//! What is known of a problem, and what can be done with any.

use itertools::Itertools;
use judge_io::{CheckError, Error, Reader};

use crate::dice::{Dice, nth_name};
use crate::test::Fixed;
use crate::{Judge, Row, Test};

/// A random test's size is about how many names it draws on.
const SMALL_SIZES: [usize; 7] = [2, 3, 4, 5, 6, 7, 8];
const MEDIUM_SIZES: [usize; 7] = [10, 14, 20, 30, 50, 100, 200];
/// So many small tests come before each medium one.
const SMALL_PER_MEDIUM: usize = 15;

/// What is made of an input, unless it cannot be read.
pub(crate) type OfInput<T> = fn(&[u8]) -> Result<T, Error>;
/// A right output, and the unconfirmed readings that it may rest on.
pub(crate) type Answer = (Vec<u8>, Vec<&'static str>);
type Check = fn(&mut Reader<&[u8]>, &[u8]) -> Result<(), CheckError>;
type Tidy = fn(&mut Reader<&[u8]>) -> Result<Vec<u8>, Error>;
type Reasons = fn(&[u8], WrongWord<'_>) -> Result<Vec<String>, Error>;

/// One row of [`PROBLEMS`](crate::PROBLEMS).
#[derive(Debug)]
pub struct Problem {
    /// The name of its binary, its sample and its reference solution.
    pub name: &'static str,
    /// What its judge does.
    pub judge: Judge,
    /// The statement's samples, byte for byte as they circulate.
    pub(crate) samples: &'static [&'static str],
    /// The letters of the names that shrinking gives.
    pub(crate) letters: &'static str,
    /// The greatest legal length of a name, in characters.
    pub longest_name: usize,
    /// Makes a test of a size.
    pub(crate) random: fn(&mut Dice, usize) -> Vec<u8>,
    /// Makes an input of so many times the statement's largest size.
    pub(crate) large: fn(&mut Dice, usize) -> Vec<u8>,
    pub(crate) fixed: &'static [Fixed],
    pub(crate) validate: OfInput<()>,
    pub(crate) check: Check,
    pub(crate) answer: OfInput<Answer>,
    /// Reads an input, and writes it in the layout of a legal test.
    pub tidy: Tidy,
    /// Takes an input apart.
    pub rows: OfInput<Vec<Row>>,
    pub(crate) input: fn(&[&Row]) -> Vec<u8>,
    /// Renames the people of an input, so that a reader can tell them apart, if the rules allow it.
    pub tell_apart: Option<fn(&mut [Row])>,
    /// The sum of an input's counts, or of those of its largest case.
    pub size: OfInput<usize>,
    /// Sums an input up in a line.
    pub summary: OfInput<String>,
    /// The reasons, as sentences, that concern one wrong word of an output for an input.
    pub reasons: Reasons,
    /// What `--explain` prints, if that tells more of a small input than the [`reasons`](Self::reasons).
    pub explanation: Option<OfInput<Vec<u8>>>,
}

/// The first wrong word of an output.
#[derive(Clone, Copy, Debug)]
pub struct WrongWord<'a> {
    /// How many right words stand before it.
    pub index: usize,
    /// `None` at the end of the output.
    pub found: Option<&'a [u8]>,
}

impl Problem {
    /// The statement's samples, as they circulate.
    pub fn samples(&self) -> impl Iterator<Item = Test> {
        let is_single = self.samples.len() == 1;
        self.samples.iter().zip(1..).map(move |(&input, nth)| {
            let name = if is_single { "sample".into() } else { format!("sample-{nth}") };
            self.test(name, input.into())
        })
    }

    /// The tests that no seed changes. Each is made when it is asked for.
    pub fn fixed_tests(&self) -> impl ExactSizeIterator<Item = Test> {
        self.fixed.iter().map(|fixed| {
            let input = (fixed.make)(&mut Dice::new(0));
            Test { purpose: Some(fixed.purpose), ..self.test(fixed.name.into(), input) }
        })
    }

    /// Small and medium tests in turns, without end.
    pub fn random_tests(&self, seed: u64) -> impl Iterator<Item = Test> {
        let mut small = self.small_tests(seed);
        let mut medium = self.medium_tests(seed);
        let turns = (0..=SMALL_PER_MEDIUM).cycle();
        turns.map_while(
            move |turn| if turn < SMALL_PER_MEDIUM { small.next() } else { medium.next() },
        )
    }

    /// Random tests with so few names that every rule matters, without end.
    pub fn small_tests(&self, seed: u64) -> impl Iterator<Item = Test> {
        self.tests_of_sizes("small", &SMALL_SIZES, Dice::new(seed))
    }

    /// Random tests with up to a few hundred names, without end.
    pub fn medium_tests(&self, seed: u64) -> impl Iterator<Item = Test> {
        self.tests_of_sizes("medium", &MEDIUM_SIZES, Dice::new(!seed))
    }

    fn tests_of_sizes(
        &self,
        kind: &str,
        sizes: &[usize],
        mut dice: Dice,
    ) -> impl Iterator<Item = Test> {
        sizes.iter().cycle().zip(1_u64..).map(move |(&size, nth)| {
            self.test(format!("{kind}-{nth}"), (self.random)(&mut dice, size))
        })
    }

    /// A random input of `scale` times the statement's largest size. At 1 it is a legal test.
    pub fn large_input(&self, scale: usize) -> String {
        String::from_utf8_lossy(&(self.large)(&mut Dice::new(scale as u64), scale)).into_owned()
    }

    /// Gives an `input` its answer.
    ///
    /// # Panics
    ///
    /// If it cannot be read.
    pub fn test(&self, name: String, input: Vec<u8>) -> Test {
        let (answer, readings) = (self.answer)(&input).expect("a test can be read");
        Test { name, purpose: None, input, answer, readings }
    }

    /// The same `test`, in the layout of a legal one.
    ///
    /// # Panics
    ///
    /// If its input cannot be read.
    pub fn tidied(&self, test: &Test) -> Test {
        let input = (self.tidy)(&mut Reader::new(&test.input)).expect("a test can be read");
        Test { input, ..test.clone() }
    }

    /// Puts some of an input's [`rows`](Self::rows) together again, if they make a legal test.
    pub fn input(&self, rows: &[&Row]) -> Option<Vec<u8>> {
        Some((self.input)(rows)).filter(|input| self.validate(input).is_ok())
    }

    /// The shortest legal names, in byte order.
    pub fn short_names(&self, count: usize) -> Vec<Vec<u8>> {
        let letters = self.letters.chars().collect_vec();
        (0..count).map(|nth| nth_name(&letters, nth).into_bytes()).sorted().collect()
    }

    /// Whether `input` is exactly a legal test.
    ///
    /// # Errors
    ///
    /// The first breach.
    pub fn validate(&self, input: &[u8]) -> Result<(), Error> {
        (self.validate)(input)
    }

    /// Whether `output` is a right answer to `input`.
    ///
    /// # Errors
    ///
    /// The first wrong word or line, or what is wrong with the input.
    pub fn check(&self, input: &[u8], output: &[u8]) -> Result<(), CheckError> {
        (self.check)(&mut Reader::new(input), output)
    }
}
