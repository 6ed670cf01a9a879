//! The notes on failures that do not count: doubts, and failures on untidy forms.

use judge_stress::Problem;

use super::evidence;
use super::notes::{readings, verdict};
use super::stderr::stderr;
use super::text::{paragraph, paragraphs};
use crate::judge::{Cause, Failure};
use crate::search::{Doubt, Excuse, Findings};

/// So many lines of an input are shown.
const TABLE_LINES: usize = 8;

/// It shows the one failure whose input is `saved`, and shows it last.
pub(crate) fn of_near_misses(
    problem: &Problem,
    findings: &Findings,
    saved: Option<&Failure>,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(doubt) = findings.doubts.first() {
        lines.extend(paragraph(&doubts(&findings.doubts)));
        if !findings.failed_forms.is_empty() || saved.is_none() {
            lines.extend(evidence::difference(&doubt.failure));
        }
    }
    for (form, failure) in &findings.failed_forms {
        let test = &failure.test.name;
        let gets = if failure.cause == Cause::Chance { "once got" } else { "gets" };
        lines.extend(paragraph(&format!(
            "Note: with {form}, test {test} {gets}: {}.",
            verdict(failure)
        )));
    }
    if let Some((form, _)) = findings.failed_forms.first()
        && saved.is_some()
    {
        lines.extend(paragraph(&format!(
            "Judges' data is often untidy like that, so it is the likeliest cause if a judge \
             refuses your solution. With {form}:"
        )));
    }
    lines.extend(saved.map(|failure| briefly(problem, failure)).unwrap_or_default());
    lines
}

/// Tells of the first, and counts the others. There must be one.
pub(super) fn doubts(doubts: &[Doubt]) -> String {
    let Doubt { failure, excuse } = &doubts[0];
    let reason = match excuse {
        Excuse::Ulimit => "A limit of your shell may be the cause, so that is no verdict.",
        Excuse::Clang => "The compiler may be the cause, so that is no verdict.",
        _ if failure.cause != Cause::Chance => "It could not be run again, so that is no verdict.",
        Excuse::SideBySide => {
            "That was beside other tests, and did not recur alone, so the search went on with one \
             job. Do runs share a file?"
        }
        Excuse::FirstTimeOut => "That did not recur, so the machine may have stalled.",
    };
    let others = match doubts.len() - 1 {
        0 => String::new(),
        count => format!(" Other failures in doubt: {count}."),
    };
    format!("Note: test {} once got: {}. {reason}{others}", failure.test.name, verdict(failure))
}

fn briefly(problem: &Problem, failure: &Failure) -> Vec<String> {
    let mut lines = evidence::test(problem, failure, TABLE_LINES);
    lines.extend(stderr(failure));
    lines.extend(evidence::difference(failure));
    lines.extend(paragraphs(readings(&failure.test)));
    lines
}
