//! What the generators of all problems share.

use std::io;

use crate::dice::Dice;

/// A worst case: its name, and what makes its input.
pub(crate) type WorstCase = (&'static str, fn(&mut Dice) -> Vec<u8>);

/// What `write` writes of an input that a generator has made.
pub(crate) fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut text = Vec::new();
    write(&mut text).expect("generated names are words");
    text
}
