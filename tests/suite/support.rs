//! Ways to run the product, and inputs to run it on.

pub(crate) mod binary;
pub(crate) mod library;
pub(crate) mod random;
pub(crate) mod reference;

use std::fs;

/// A file of `samples/`.
pub(crate) fn sample(name: &str, extension: &str) -> String {
    fs::read_to_string(format!("samples/{name}.{extension}")).unwrap()
}

/// An input written on one line, with `|` for each line end but the last.
pub(crate) fn lines(text: &str) -> String {
    text.replace('|', "\n") + "\n"
}
