//! Each core against its reference solution.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::File;
use std::process::Command;

use end_to_end::{Problem, build_reference};
use finalists_core::{Route, Season};
use itertools::{Itertools, iproduct};
use politics_core::Canvass;
use synonyms_core::{Dictionary, Essay};

use crate::support::binary::Run;
use crate::support::library::{self, Outcome};
use crate::support::random::{for_all, input};
use crate::support::{reference, sample};

/// Holds a core to its reference on random inputs. `features` names what an input exercises,
/// and `expected` different ones must turn up.
fn agree(problem: Problem, expected: usize, features: impl Fn(&[u8]) -> Vec<String>) {
    let seen = RefCell::new(HashSet::new());
    for_all(input(problem), |input| {
        let outcome = library::solve(problem, input.as_bytes());
        assert_eq!(outcome.error, None);
        assert_eq!(str::from_utf8(&outcome.output).unwrap(), reference::solve(problem, &input));
        seen.borrow_mut().extend(features(input.as_bytes()));
    });
    assert_eq!(seen.borrow().len(), expected, "{seen:?}");
}

#[test]
fn politics_agrees_whether_parsed_or_built_by_hand() {
    // Listed with supporters, listed with none, and write-in.
    agree(Problem::Politics, 3, |input| {
        let mut features = Vec::new();
        for parsed in politics_core::parse(input).map(Result::unwrap) {
            let mut by_hand = Canvass::new(parsed.candidates());
            by_hand.extend(parsed.supporters());
            let roster = politics_core::solve(&by_hand);
            assert_eq!(roster, politics_core::solve(&parsed));
            for group in roster.groups() {
                features.push(format!("{} {}", group.is_write_in(), group.supporters().len() > 0));
                for supporter in group.supporters() {
                    let line = parsed.supporters().nth(supporter.index());
                    assert_eq!(line, Some((supporter.name(), group.candidate())));
                }
            }
        }
        features
    });
}

#[test]
fn synonyms_agrees_whether_parsed_or_built_by_hand() {
    // Replaced, without a synonym, and unknown.
    agree(Problem::Synonyms, 3, |input| {
        let parsed = synonyms_core::parse(input).unwrap();
        let dictionary: Dictionary = parsed.dictionary().pairs().collect();
        let by_hand = Essay::new(&dictionary, parsed.words());
        let rewrite = synonyms_core::solve(&by_hand);
        assert_eq!(rewrite, synonyms_core::solve(&parsed));
        for edit in rewrite.edits() {
            assert_eq!(edit.replacement(), dictionary.synonym(edit.original()));
            let pairs = || dictionary.pairs();
            let translations = pairs().filter(|pair| pair.0 == edit.original());
            let ways_back =
                translations.flat_map(|out| pairs().filter(move |back| back.1 == out.1));
            let synonyms =
                ways_back.map(|pair| pair.0).filter(|&it| it != edit.original()).unique();
            assert!(dictionary.synonyms(edit.original()).eq(synonyms));
            assert_eq!(edit.replacement(), dictionary.synonyms(edit.original()).next());
            assert_eq!(edit.is_known(), dictionary.contains(edit.original()));
            if let Some(synonym) = edit.replacement() {
                let pairs = [edit.original(), synonym].map(|word| (word, edit.link().unwrap()));
                assert!(pairs.iter().all(|pair| dictionary.pairs().contains(pair)));
            }
        }
        rewrite
            .edits()
            .map(|edit| format!("{} {}", edit.is_known(), edit.link().is_some()))
            .collect()
    });
}

#[test]
fn finalists_agrees_whether_parsed_or_built_by_hand() {
    // Three routes, and the five reasons for a void email that a parsed season can have.
    agree(Problem::Finalists, 8, |input| {
        let parsed = finalists_core::parse(input).unwrap();
        let mut by_hand = Season::new(parsed.seats(), parsed.registered());
        parsed.contests().for_each(|ranklist| by_hand.add_contest(ranklist));
        parsed.emails().for_each(|(id, contest)| by_hand.add_email(id, contest));
        let lineup = finalists_core::solve(&by_hand);
        assert_eq!(lineup, finalists_core::solve(&parsed));
        for finalist in lineup.finalists() {
            let ranklist = parsed.contests().nth(finalist.contest()).unwrap();
            let mut standings = ranklist.unique().filter(|id| parsed.registered().contains(id));
            assert_eq!(standings.nth(finalist.rank() - 1), Some(finalist.id()));
            assert_eq!(finalist.route() == Route::BackFill, finalist.rank() > parsed.seats());
        }
        let routes = lineup.finalists().map(|finalist| finalist.route().to_string());
        routes.chain(lineup.void_emails().map(|email| email.reason().to_string())).collect()
    });
}

#[test]
fn the_largest_legal_inputs_agree() {
    for problem in Problem::ALL {
        let input = problem.large_input(1);
        problem.validate(input.as_bytes()).unwrap();
        let right = Outcome::clean(reference::solve(problem, &input));
        assert!(library::solve(problem, input.as_bytes()) == right, "{problem:?}");
    }
}

/// Tables large enough for every step of a batch lookup, reused for cases of other sizes.
#[test]
fn thousands_of_long_write_ins_with_one_prefix_agree() {
    let case = |stem: usize, supporters: usize| {
        let stem = "X".repeat(stem);
        let lines = (0..supporters).map(|nth| format!("{stem}{nth} {stem}{}\n", nth * nth % 9973));
        format!("1 {supporters}\n{stem}4\n{}", lines.format(""))
    };
    let input =
        [case(29, 12_000), case(2, 3), case(100, 9_000), case(1019, 200)].concat() + "0 0\n";
    let right = reference::solve(Problem::Politics, &input);
    assert!(library::solve(Problem::Politics, input.as_bytes()) == Outcome::clean(right.clone()));
    let run = crate::support::binary::run(Problem::Politics, &[], &[input.as_bytes()]);
    assert!(run == Run::new(0, &right, ""));
}

#[test]
fn a_dictionary_with_one_translation_for_all_agrees() {
    let pairs = (0..50_000).map(|nth| format!("w{nth} same\n")).join("");
    let text = (0..50_000).map(|nth| format!("w{nth}")).join(" ");
    let input = format!("50000\n{pairs}50000\n{text}\n");
    let right = format!("w1{}\n", " w0".repeat(49_999));
    assert!(reference::solve(Problem::Synonyms, &input) == right);
    assert!(library::solve(Problem::Synonyms, input.as_bytes()) == Outcome::clean(right));
}

#[test]
fn the_references_compile_alone_and_solve_their_samples() {
    let folder = tempfile::tempdir().unwrap();
    for (problem, edition) in iproduct!(Problem::ALL, ["2021", "2024"]) {
        let input = File::open(format!("samples/{}.in", problem.name)).unwrap();
        let binary = build_reference(problem, edition, folder.path());
        let run = Run::from(Command::new(binary).stdin(input).output().unwrap());
        assert_eq!(run, Run::new(0, &sample(problem.name, "ans"), ""));
    }
}
