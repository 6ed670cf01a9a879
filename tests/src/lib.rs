//! What the test suite and the benchmark share.

mod build;
mod large;

pub use build::{Profile, build_binaries, build_reference};

/// Runs the Rust blocks of the top README as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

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

    /// A seeded input of `scale` times the statement's largest size. At 1 it is a legal test.
    pub fn large_input(self, scale: usize) -> String {
        let mut rng = fastrand::Rng::with_seed(scale as u64);
        let lines = match self {
            Self::Politics => large::politics(&mut rng, scale),
            Self::Synonyms => large::synonyms(&mut rng, scale),
            Self::Finalists => large::finalists(&mut rng, scale),
        };
        lines.join("\n") + "\n"
    }
}
