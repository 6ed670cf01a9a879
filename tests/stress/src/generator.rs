//! What the generators of all problems share.

use std::io;

use crate::dice::Dice;

/// A legal input.
#[derive(Clone, Debug)]
pub struct Test {
    /// What it is called: `small-1`, `medium-1`, or what makes it hard.
    pub name: String,
    /// The text of the input.
    pub input: Vec<u8>,
}

/// A test that is made to show up one kind of mistake.
#[derive(Debug)]
pub struct WorstCase {
    pub(crate) name: &'static str,
    pub(crate) purpose: &'static str,
    pub(crate) make: fn(&mut Dice) -> Vec<u8>,
}

impl WorstCase {
    /// The end of a sentence that starts "The test is made to".
    pub fn purpose(&self) -> &'static str {
        self.purpose
    }

    /// Makes the test. It depends on the `seed` alone, not on the tests before it.
    pub fn test(&self, seed: u64) -> Test {
        Test { name: self.name.into(), input: (self.make)(&mut Dice::new(seed).fork()) }
    }
}

/// What `write` writes of an input that a generator has made.
pub(crate) fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut text = Vec::new();
    write(&mut text).expect("generated names are words");
    text
}
