//! The problems behind one type, and legal tests for each. The `judge-stress` binary, the test suite
//! and the benchmark share them.

mod collisions;
mod dice;
mod problem;
mod problems;
mod rows;
mod test;
mod wording;

pub use problem::{Allowance, Judge, Lines, Problem, WrongWord};
pub use problems::PROBLEMS;
pub use rows::Row;
pub use test::Test;
