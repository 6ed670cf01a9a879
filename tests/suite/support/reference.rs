//! The reference solutions, as functions.
#![expect(dead_code, reason = "each has a `main` for when it is compiled alone")]

#[path = "../../reference/finalists.rs"]
mod finalists;
#[path = "../../reference/politics.rs"]
mod politics;
#[path = "../../reference/synonyms.rs"]
mod synonyms;

use end_to_end::Problem;

pub(crate) fn solve(problem: Problem, input: &str) -> String {
    match problem {
        Problem::Politics => politics::solve(input),
        Problem::Synonyms => synonyms::solve(input),
        Problem::Finalists => String::from_utf8(finalists::solve(input.as_bytes())).unwrap(),
    }
}
