//! The report on a solution that passed.

use judge_stress::Problem;

use super::notes::verdict;
use super::text::paragraph;
use crate::findings::{Findings, Record};
use crate::problems::profile;
use crate::random::ROUND;

/// `origin` says where the tests came from.
pub(crate) fn of_pass(problem: Problem, findings: &Findings, origin: &str) -> Vec<String> {
    let tests = if findings.passed == 1 { "test" } else { "tests" };
    let mut paragraphs =
        vec![format!("Nothing found: {} {tests} passed ({origin}).", findings.passed)];
    if findings.random_skipped > 0 {
        paragraphs.push(format!(
            "There was time for {} of the {ROUND} random tests; --tests {ROUND} runs them all.",
            findings.random_passed
        ));
    }
    paragraphs.extend(figures(findings));
    paragraphs.extend(notes(problem, findings));
    paragraphs.iter().flat_map(|text| paragraph(text)).collect()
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
fn notes(problem: Problem, findings: &Findings) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(limit) = profile(problem).memory_limit
        && let Some(Record { figure, .. }) = findings.most_memory
        && figure > limit
    {
        notes.push(format!(
            "Note: that is over the judge's limit of {limit}. Java takes what memory it finds, so \
             it needs -Xmx for a fair figure, as in: -- java -Xmx200m Main"
        ));
    }
    if let Some(test) = &findings.odd_lines {
        notes.push(format!(
            "Note: on test {test} the right words stood in the wrong lines. A strict judge may \
             refuse that."
        ));
    }
    for (form, blame) in &findings.failed_forms {
        let test = &blame.trial.task.name;
        notes.push(format!("Note: with {form}, test {test} gets: {}.", verdict(blame)));
    }
    if !findings.failed_forms.is_empty() {
        notes.push(
            "Judges' data is often untidy like that, so it is the likeliest cause if a judge \
             refuses your solution."
                .into(),
        );
    }
    notes
}
