//! Finalists: `worst_cases` may use `seasons`, the random tests, and those may use `inputs`, which
//! answers a test and takes it apart.

mod inputs;
mod seasons;
mod worst_cases;

pub(crate) use inputs::{answer, input, rows};
pub(crate) use seasons::{large, random};
pub(crate) use worst_cases::WORST_CASES;
