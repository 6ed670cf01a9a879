use std::ops::Deref;

use judge_stress::PROBLEMS;

/// A problem to `match` on. It stands for the row of [`PROBLEMS`] in the same place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Problem {
    Politics,
    Synonyms,
    Finalists,
}

impl Problem {
    /// Every problem.
    pub const ALL: [Self; PROBLEMS.len()] = [Self::Politics, Self::Synonyms, Self::Finalists];
}

impl Deref for Problem {
    type Target = judge_stress::Problem;

    fn deref(&self) -> &Self::Target {
        &PROBLEMS[*self as usize]
    }
}
