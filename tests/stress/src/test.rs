//! Tests, and what their generators share.

use std::io;

use crate::dice::Dice;

/// A test has at least so many bytes if it is large.
const LARGE: usize = 25_000;

pub(crate) const FOR_SHORTCUTS: &str = "show up a shortcut for a small case";
pub(crate) const FOR_HIGHEST_COUNTS: &str =
    "show up any array that is too small or too large for the highest counts, and any slow step";

/// An input that is legal, but perhaps for its layout, and its answer.
#[derive(Clone, Debug)]
pub struct Test {
    /// What it is called: `small-1`, `medium-1`, or what makes it hard.
    pub name: String,
    /// For a fixed test, the end of a sentence that starts "The test is made to".
    pub purpose: Option<&'static str>,
    /// The text of the input.
    pub input: Vec<u8>,
    /// A right answer, in the judge's format.
    pub answer: Vec<u8>,
    /// The unconfirmed readings of the statement that the answer may rest on.
    pub readings: Vec<&'static str>,
}

impl Test {
    /// Whether its size may explain a time-out or a lack of memory.
    pub fn is_large(&self) -> bool {
        self.input.len() >= LARGE
    }

    /// Whether its answer may rest on an unconfirmed reading.
    pub fn is_unconfirmed(&self) -> bool {
        !self.readings.is_empty()
    }
}

/// How to make a test that shows up one kind of mistake.
#[derive(Debug)]
pub(crate) struct Fixed {
    pub(crate) name: &'static str,
    /// See [`Test::purpose`]. Its words must not blame one step for a time-out, as any may be slow.
    pub(crate) purpose: &'static str,
    pub(crate) make: fn(&mut Dice) -> Vec<u8>,
}

/// What `write` writes of an input or an answer whose names are known to be words.
pub(crate) fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut text = Vec::new();
    write(&mut text).expect("the names are words");
    text
}
