//! An output has one verdict, here and from `check`.

use std::collections::HashSet;
use std::iter::repeat_with;

use fastrand::Rng;
use judge_io::{CheckError, ErrorKind};
use judge_stress::Problem;

use crate::{Desk, FINALISTS, POLITICS, SYNONYMS};

const PASS: &str = "Nothing found";
const WRONG_WORDS: &str = "Wrong answer on";
const WRONG_LINES: &str = "Wrong answer (right words, wrong lines)";

/// Half of the time it is the `usual` one.
fn gap(rng: &mut Rng, usual: &str) -> String {
    if rng.bool() {
        return usual.into();
    }
    let len = rng.usize(..4);
    repeat_with(|| rng.choice([' ', '\t', '\r', '\n']).unwrap()).take(len).collect()
}

/// How the report on a solution with this `output` must start.
fn by_check(problem: &Problem, input: &str, output: &str) -> &'static str {
    match problem.check(input.as_bytes(), output.as_bytes()) {
        Ok(()) => PASS,
        Err(CheckError::Wrong(error)) if error.kind() == ErrorKind::WrongLayout => WRONG_LINES,
        Err(CheckError::Wrong(_)) => WRONG_WORDS,
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn the_two_agree_whatever_the_gaps() {
    let mut rng = Rng::with_seed(1);
    for (problem, input, verdicts) in [
        (POLITICS, "1 2\nA\nA A\nA A\n0 0\n", &[PASS, WRONG_WORDS, WRONG_LINES][..]),
        (SYNONYMS, "1\na b\n2\na a\n", &[PASS, WRONG_WORDS]),
        (FINALISTS, "2\n2\na\nb\n1\n2\na\nb\n0\n", &[PASS, WRONG_WORDS, WRONG_LINES]),
    ] {
        let desk = Desk::new();
        desk.write("mine.in", input);
        let answer = String::from_utf8(problem.test(String::new(), input.into()).answer).unwrap();
        let words = format!("test {} --input mine.in --time-limit 60 --save out.in", problem.name);
        let mut seen = HashSet::new();
        for _ in 0..48 {
            let mut output = gap(&mut rng, "");
            for word in answer.split_whitespace() {
                output += word;
                output += &gap(&mut rng, "\n");
            }
            desk.write("output", &output);
            // It crashes on any other input, so that nothing is shrunk.
            let run = desk.run(&words, &["--", "sh", "-c", "cmp -s - mine.in && cat output"]);
            let verdict = by_check(problem, input, &output);
            assert!(run.text.starts_with(verdict), "{output:?}: {run:?}");
            assert_eq!(run.code, i32::from(verdict != PASS));
            seen.insert(verdict);
        }
        assert_eq!(seen, verdicts.iter().copied().collect());
    }
}
