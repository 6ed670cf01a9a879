//! The report on a solution that failed: which parts it has, and how much room each gets.

use std::path::Path;

use judge_stress::Problem;

use super::bug::on_bug;
use super::build;
use super::evidence::{self, SHOWN_LINES};
use super::hints::is_mute;
use super::near_misses::doubts;
use super::notes::{name_of, notes, readings, verdict};
use super::shrinking::shrinking;
use super::stderr::{has_exception, stderr};
use super::text::{paragraph, paragraphs};
use super::warnings::warnings;
use crate::advice;
use crate::judge::{Cause, Failure, Fault, Solution};
use crate::program::Program;
use crate::search::{Diagnosis, Findings};

/// Two more lines name the saved files.
const MOST_LINES: usize = 38;
const OTHERS_PASSED: &str = " Every test that rests on no such reading passed.";

/// How many lines the table may take. The first that fits is taken.
const TABLE_LINES: [usize; 3] = [SHOWN_LINES, 15, 7];

/// `origin` says where the tests came from, and `saved` where the input has gone.
pub(crate) fn of_failure(
    solution: &Solution,
    diagnosis: &Diagnosis,
    findings: &Findings,
    origin: &str,
    saved: Option<&Path>,
) -> Vec<String> {
    let failure = &diagnosis.failure;
    let name = name_of(&failure.test);
    let mut heading = paragraph(&format!(
        "{} on test {name} ({origin}), after {} passed.",
        verdict(failure),
        findings.passed
    ));
    if let Some(readings) = readings(&failure.test) {
        let others = if findings.passed > 0 { OTHERS_PASSED } else { "" };
        heading.extend(paragraph(&format!("{readings}{others}")));
    }
    heading.extend(shrinking(solution.problem, diagnosis));
    let mut notes = notes(solution, diagnosis, findings);
    notes.extend((!findings.doubts.is_empty()).then(|| doubts(&findings.doubts)));
    let build = solution.program.build();
    let warnings = build.map(warnings).unwrap_or_default();
    let bug = build.zip(diagnosis.bug.as_ref()).map(|(build, bug)| on_bug(build, bug));
    let notes = [warnings, bug.unwrap_or_default(), paragraphs(notes)].concat();
    let mut rest = [details(solution.problem, failure, findings), notes, footer(solution)].concat();
    // Last, since a sentence after it would seem to be about that command.
    rest.extend(
        saved.and_then(|input| evidence::explain_command(solution.problem, failure, input)),
    );

    let mut lines = Vec::new();
    for room in TABLE_LINES {
        lines = [&heading[..], &evidence::test(solution.problem, failure, room), &rest].concat();
        if lines.len() <= MOST_LINES {
            break;
        }
    }
    lines
}

/// How the solution was run, or how it had better be.
fn footer(solution: &Solution) -> Vec<String> {
    match &solution.program {
        Program::File(build) => build::footer(build, &build.commands()),
        Program::Command(command) => {
            let advice = advice::use_source_form(solution.problem, command);
            advice.iter().flat_map(|advice| advice.lines()).map(String::from).collect()
        }
    }
}

/// What follows the table.
fn details(problem: &Problem, failure: &Failure, findings: &Findings) -> Vec<String> {
    // The rules of the problem explain nothing else.
    let needs_reasons = matches!(failure.fault, Fault::WrongWords(_))
        && failure.cause != Cause::Layout
        && !has_exception(failure)
        && !is_mute(failure, findings);

    let mut lines = stderr(failure);
    lines.extend(evidence::difference(failure));
    if needs_reasons {
        lines.extend(evidence::reasons(problem, failure));
    }
    lines
}
