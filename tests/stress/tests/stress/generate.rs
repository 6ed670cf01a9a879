//! The tests themselves.

use std::fmt::Write;

use itertools::{Itertools, chain};
use judge_stress::{PROBLEMS, Problem};

use crate::{Desk, POLITICS, SYNONYMS};

/// The snapshot pins them for every system, and every version of the random number generator.
#[test]
fn every_test_is_legal_and_the_same_for_its_seed() {
    let mut listing = String::new();
    for problem in PROBLEMS {
        let mut kinds = Vec::new();
        let small = problem.small_tests(1).take(1_500);
        for test in chain!(small, problem.medium_tests(1).take(100), problem.fixed_tests()) {
            problem
                .validate(&test.input[..])
                .unwrap_or_else(|error| panic!("{}: {error}", test.name));
            let is_unconfirmed = test.is_unconfirmed();
            let sum =
                test.input.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31) ^ u32::from(byte));
            let kind = test.name.trim_end_matches(|it: char| it == '-' || it.is_ascii_digit());
            kinds.push((kind.to_owned(), (1, usize::from(is_unconfirmed), test.input.len(), sum)));
        }
        for (kind, tests) in &kinds.into_iter().chunk_by(|it| it.0.clone()) {
            let add = |a: (usize, usize, usize, u32), b: (_, _, _, u32)| {
                (a.0 + b.0, a.1 + b.1, a.2 + b.2, a.3 ^ b.3)
            };
            let (count, unconfirmed, bytes, sum) = tests.map(|it| it.1).reduce(add).unwrap();
            writeln!(
                listing,
                "{} {kind}: {count} tests, {unconfirmed} unconfirmed, {bytes} bytes, {sum:08x}",
                problem.name
            )
            .unwrap();
        }
        let inputs = |seed| problem.random_tests(seed).take(20).map(|it| it.input).collect_vec();
        assert_ne!(inputs(1), inputs(2));
    }
    insta::assert_snapshot!(listing);
}

#[test]
fn every_test_keeps_to_printable_ascii() {
    for problem in PROBLEMS {
        let random = (1..=20).flat_map(|seed| problem.random_tests(seed).take(120));
        for test in chain!(problem.samples(), problem.fixed_tests(), random) {
            let other = test.input.iter().find(|byte| !matches!(byte, b' '..=b'~' | b'\n'));
            assert_eq!(other, None, "{} {}", problem.name, test.name);
        }
        // Shrinking gives these names.
        assert!(problem.short_names(1_000).concat().iter().all(u8::is_ascii_graphic));
    }
}

#[test]
fn no_purpose_blames_one_step_for_a_time_out() {
    for test in PROBLEMS.iter().flat_map(Problem::fixed_tests) {
        let purpose = test.purpose.unwrap();
        if purpose.contains("slow") || test.input.len() > 2_000_000 {
            assert!(purpose.contains("any slow step"), "{}: {purpose}", test.name);
        }
    }
}

#[test]
fn an_input_is_the_sum_of_its_rows() {
    for problem in PROBLEMS {
        for test in problem.random_tests(2).take(200) {
            let rows = (problem.rows)(&test.input).unwrap();
            assert_eq!(problem.input(&rows.iter().collect_vec()), Some(test.input));
        }
    }
}

#[test]
fn generate_writes_right_answers_and_overwrites_nothing() {
    let desk = Desk::new();
    assert_eq!(desk.run("generate synonyms .", &[]).code, 0);
    let files = desk.files();
    assert!((40..=100).contains(&files.len()));
    for (answer, input) in files.iter().tuples() {
        assert_eq!(input.replace(".in", ".ans"), *answer);
        SYNONYMS.check(desk.read(input).as_bytes(), desk.read(answer).as_bytes()).unwrap();
    }

    assert_eq!(
        files[..5],
        [
            "00-sample-1.ans",
            "00-sample-1.in",
            "00-sample-2.ans",
            "00-sample-2.in",
            "01-small-1.ans"
        ]
    );

    let desk = Desk::new();
    let last = files.last().unwrap();
    desk.write(last, "mine");
    assert_eq!(desk.run("generate synonyms .", &[]).code, 3);
    assert_eq!((desk.files(), desk.read(last)), (vec![last.clone()], "mine".into()));
}

#[test]
fn generate_tidies_the_sample() {
    let desk = Desk::new();
    assert_eq!(desk.run("generate politics .", &[]).code, 0);
    let sample = std::fs::read_to_string("../samples/politics.in").unwrap();
    assert_eq!(desk.read("00-sample.in"), sample.replace("FRED \n", "FRED\n"));
    POLITICS.validate(desk.read("00-sample.in").as_bytes()).unwrap();
}

#[test]
fn the_samples_are_those_of_the_test_suite() {
    for problem in PROBLEMS {
        for (sample, nth) in problem.samples().zip(1..) {
            let suffix = if nth == 1 { String::new() } else { format!("-{nth}") };
            let file = std::fs::read(format!("../samples/{}{suffix}.in", problem.name));
            assert_eq!(sample.input, file.unwrap());
        }
    }
}
