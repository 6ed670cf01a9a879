//! The problems behind one type, and legal tests for each. The `judge-stress` binary, the test suite
//! and the benchmark share them.
//!
//! This library serves this workspace alone, and has no stable API: any version may change it.

mod collisions;
mod dice;
mod judge;
mod memory;
mod problem;
mod problems;
mod rows;
mod test;
mod wording;

pub use judge::{
    Basis, Judge, Limit, MEMORY_GUARD, Macro, OwnLimits, Runtime, SHORT_TIME, TIME_GUARD, Terms,
};
pub use memory::Memory;
pub use problem::{Problem, WrongWord};
pub use problems::PROBLEMS;
pub use rows::Row;
pub use test::Test;
