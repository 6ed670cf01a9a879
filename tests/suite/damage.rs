//! Damaged input ends in an answer or an error, and never passes for whole.

use end_to_end::Problem;
use judge_io::CheckError;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::library::{self, Outcome, Stutter};
use crate::support::random::{any_input, for_all};
use crate::support::sample;

#[test]
fn every_prefix_of_a_sample_gets_a_message() {
    for problem in Problem::ALL {
        let (input, right) = (sample(problem.name, "in"), sample(problem.name, "ans"));
        for len in 0..input.trim_end().len() {
            let outcome = library::solve(problem, &input.as_bytes()[..len]);
            assert!(outcome.error.is_some() || !outcome.warnings.is_empty(), "{:?}", &input[..len]);
            assert!(outcome.error.is_none() || right.as_bytes().starts_with(&outcome.output));
        }
    }
}

#[test]
fn a_sample_cut_inside_a_word_and_padded_with_nuls_is_an_error() {
    for problem in Problem::ALL {
        let input = sample(problem.name, "in").into_bytes();
        let right = sample(problem.name, "ans");
        for last in (0..input.len()).filter(|&at| !input[at].is_ascii_whitespace()) {
            let cut = [&input[..=last], &[0; 3]].concat();
            let outcome = library::solve(problem, &cut[..]);
            assert!(outcome.error.unwrap().contains("NUL"), "{}", cut.escape_ascii());
            assert!(right.as_bytes().starts_with(&outcome.output));
        }
    }
}

#[test]
fn politics_cut_after_a_whole_case_keeps_its_answer() {
    let input = sample("politics", "in");
    let outcome =
        library::solve(Problem::Politics, &input.as_bytes()[..input.find("1 5").unwrap()]);
    assert_eq!(outcome.output, b"JACK\nMACK\nBOB\nBILL\nCHRIS\n");
    assert!(outcome.error.unwrap().contains("cut off"));
}

#[test]
fn random_damage_reads_the_same_in_every_mode_and_every_split() {
    let byte = prop_oneof![any::<u8>(), select(b" \n\r\t\0\x1a\x1b019-+x\xc2\xa0\xe2\x80\xff\xfe")];
    let edits = vec((any::<Index>(), 0..3_usize, vec(byte, 0..3)), 1..4);
    for_all((any_input(), vec(edits, 8), any::<u64>()), |((problem, clean), damages, seed)| {
        for edits in damages {
            let mut input = clean.clone().into_bytes();
            for (at, removed, inserted) in edits {
                let at = at.index(input.len() + 1);
                input.splice(at..(at + removed).min(input.len()), inserted);
            }
            let outcome = library::solve(problem, &input[..]);
            assert_eq!(library::solve(problem, Stutter::new(&input, seed)), outcome);
            assert_consistent(problem, &input, &outcome);
        }
    });
}

fn assert_consistent(problem: Problem, input: &[u8], outcome: &Outcome) {
    let warnings = outcome.warnings.iter().map(judge_io::Warning::message);
    let messages: String = warnings.chain(outcome.error.as_deref()).collect();
    assert!(!messages.contains(char::is_control), "{messages:?}");
    assert!(problem.validate(input).is_err() || messages.is_empty());
    match problem.check(input, &outcome.output) {
        Ok(()) => assert_eq!(outcome.error, None),
        Err(CheckError::Input(error)) => assert_eq!(Some(error.to_string()), outcome.error),
        Err(rejection) => panic!("{rejection}"),
    }
}
