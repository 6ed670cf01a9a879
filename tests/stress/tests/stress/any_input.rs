//! Whatever the legal input, a failure ends in a true report and a saved input that shows it.

use std::os::unix::fs::symlink;

use itertools::chain;
use judge_stress::Problem;

use crate::{Desk, FINALISTS, POLITICS, Run, SYNONYMS};

const SEED: u64 = 7;
const RANDOM_INPUTS: usize = 3;
/// Each fails on every input, with this verdict.
const COMMANDS: [(&str, &str); 3] =
    [("false", "Crash"), ("echo no-legal-name", "Wrong answer"), ("cat", "Wrong answer")];
/// It makes a reference solution crash on about half of all inputs, and `mine.in` is one of them.
const CRASH_BY_PARITY: &str = r#"
    let parity = |path| std::fs::read(path).unwrap().iter().fold(0, |sum, byte| sum ^ byte) % 2;
    if parity("/dev/stdin") == parity("mine.in") { std::process::exit(1) }"#;

fn search(desk: &Desk, problem: &Problem, options: &str, command: &str) -> Run {
    desk.run(&format!("test {} --time-limit 60 {options} -- {command}", problem.name), &[])
}

fn is_smaller(problem: &Problem, saved: &str, input: &str) -> bool {
    let rows = |text: &str| (problem.rows)(text.as_bytes()).unwrap().len();
    saved.len() < input.len() || saved.len() == input.len() && rows(saved) < rows(input)
}

fn assert_true_reports(problem: &Problem, least: &[&str]) {
    let workshop = Desk::new();
    let main = "fn main() -> io::Result<()> {";
    workshop.build(problem, &[(main, &format!("{main}{CRASH_BY_PARITY}"))]);
    let picky = workshop.path().join("solution");

    let random = problem.small_tests(SEED).take(RANDOM_INPUTS);
    let random = random.map(|test| String::from_utf8(test.input).unwrap());
    for input in least.iter().map(ToString::to_string).chain(random) {
        for (command, verdict) in chain(COMMANDS, [("./picky", "Crash")]) {
            let desk = Desk::new();
            desk.write("mine.in", &input);
            symlink(&picky, desk.path().join("picky")).unwrap();
            let run = search(&desk, problem, "--input mine.in --save found.in", command);
            assert!(run.code == 1 && run.text.starts_with(verdict), "{input:?}: {run:?}");

            let saved = desk.read("found.in");
            problem.validate(saved.as_bytes()).unwrap();
            let is_true = if run.says("was shrunk") {
                is_smaller(problem, &saved, &input)
            } else {
                saved == input
            };
            assert!(is_true, "{input:?}: {run:?}");

            let again = search(&desk, problem, "--input found.in --save /dev/null", command);
            assert!(again.code == 1 && again.text.starts_with(verdict), "{saved:?}: {again:?}");
        }
    }
}

#[test]
fn of_politics() {
    assert_true_reports(POLITICS, &["0 0\n", "1 1\nA\nA A\n0 0\n", "1 1\nZ\nY X\n0 0\n"]);
}

#[test]
fn of_synonyms() {
    assert_true_reports(SYNONYMS, &["1\na b\n1\na\n", "1\nz y\n1\nz\n"]);
}

#[test]
fn of_finalists() {
    assert_true_reports(FINALISTS, &["0\n0\n0\n0\n", "2\n0\n0\n0\n"]);
}
