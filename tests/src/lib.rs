//! What the test suite and the benchmark share.

mod build;
mod problem;

pub use build::{Profile, build_binaries, build_reference};
pub use problem::Problem;

/// Runs the Rust blocks of the top README as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
