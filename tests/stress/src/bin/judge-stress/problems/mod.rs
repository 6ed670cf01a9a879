//! What the command needs to know of each problem, beyond what the library does.
//!
//! Each problem's file fills in a `profile`. It may use its core, the `limits` and a program's runtime.

mod finalists;
mod politics;
mod profile;
mod synonyms;

use judge_stress::Problem;

use profile::Profile;
pub(crate) use profile::{Lines, WrongWord};

pub(crate) fn profile(problem: Problem) -> &'static Profile {
    match problem {
        Problem::Politics => &politics::PROFILE,
        Problem::Synonyms => &synonyms::PROFILE,
        Problem::Finalists => &finalists::PROFILE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_samples_are_those_of_the_test_suite() {
        let files = ["politics", "synonyms", "synonyms-2", "finalists"]
            .map(|name| std::fs::read_to_string(format!("../samples/{name}.in")).unwrap());
        assert_eq!(Problem::ALL.map(|problem| profile(problem).samples).concat(), files);
    }
}
