//! The report on a solution that passed.

use std::path::Path;

use judge_stress::{Basis, SHORT_TIME};

use super::bug::on_bug;
use super::build::footer;
use super::hints::on_memory;
use super::near_misses::of_near_misses;
use super::notes::{name_of, readings};
use super::text::{paragraph, paragraphs};
use crate::judge::{Failure, Solution};
use crate::search::{Findings, LuckyPass, RANDOM_TESTS, Record};

/// `origin` says where the tests came from. The input of the `lucky` pass, or else of the near miss
/// `saved`, is in `file`.
pub(crate) fn of_pass(
    solution: &Solution,
    lucky: Option<&LuckyPass>,
    findings: &Findings,
    origin: &str,
    saved: Option<&Failure>,
    file: Option<&Path>,
) -> Vec<String> {
    let mut sentences = Vec::new();
    if findings.is_cut_short && lucky.is_none() {
        sentences.push("Ctrl-C or a signal cut short the search for memory bugs.".into());
    }
    if findings.random_skipped > 0 {
        sentences.push(format!(
            "There was time for {} of the {RANDOM_TESTS} random tests; --tests {RANDOM_TESTS} runs \
             them all.",
            RANDOM_TESTS - findings.random_skipped
        ));
    }
    sentences.extend(figures(findings));
    sentences.extend(notes(solution, findings));
    let mut lines = [heading(solution, lucky, findings, origin), paragraphs(sentences)].concat();
    lines.extend(of_near_misses(solution.problem, findings, saved));
    if let Some(build) = solution.program.build() {
        let plain = build.commands();
        lines.extend(footer(build, lucky.map_or(&plain, |lucky| &lucky.commands), file));
    }
    lines
}

fn heading(
    solution: &Solution,
    lucky: Option<&LuckyPass>,
    findings: &Findings,
    origin: &str,
) -> Vec<String> {
    let tests = if findings.passed == 1 { "test" } else { "tests" };
    let passed = format!("{} {tests} passed ({origin})", findings.passed);
    let Some((LuckyPass { test, bug, .. }, build)) = lucky.zip(solution.program.build()) else {
        return paragraph(&format!("Nothing found: {passed}."));
    };
    let opening = paragraphs([
        match findings.near_miss() {
            None => "All answers were right, but a judge may still refuse the solution.",
            Some(_) => "The solution passes, but a judge may still refuse it.",
        },
        &format!("{passed}, but test {} perhaps only by luck.", name_of(test)),
    ]);
    [opening, on_bug(build, bug), paragraphs(readings(test))].concat()
}

fn figures(findings: &Findings) -> Vec<String> {
    match (&findings.most_cpu_time, &findings.most_memory, &findings.most_clock_time) {
        (Some(time), Some(memory), _) => vec![
            format!("Most CPU time: {:.3} s, on {}.", time.figure.as_secs_f64(), time.test),
            format!("Most memory: {}, on {}.", memory.figure, memory.test),
        ],
        (.., Some(time)) => {
            vec![format!(
                "Most time by the clock: {:.3} s, on {}.",
                time.figure.as_secs_f64(),
                time.test
            )]
        }
        _ => Vec::new(),
    }
}

/// What a judge might still refuse.
fn notes(solution: &Solution, findings: &Findings) -> Vec<String> {
    let mut notes = Vec::new();
    if solution.terms.time.basis == Basis::Guard
        && let Some(time) = findings.most_cpu_time.as_ref().or(findings.most_clock_time.as_ref())
        && time.figure > SHORT_TIME
    {
        notes.push(format!(
            "Note: test {} took {:.3} s, and a judge may allow less.",
            time.test,
            time.figure.as_secs_f64()
        ));
    }
    if let Some(limit) = solution.terms.judges_memory
        && let Some(Record { figure, .. }) = findings.most_memory
        && figure > limit
    {
        notes.push(format!("Note: that is over the judge's limit of {limit}."));
        notes.extend(on_memory(solution).map(String::from));
    }
    if let Some(test) = &findings.odd_lines {
        notes.push(format!(
            "Note: on test {test} the right words stood in the wrong lines. A strict judge may \
             refuse that."
        ));
    }
    notes
}
