//! The report on a solution that failed: which parts it has, and how much room each gets.

use judge_stress::Problem;

use super::build;
use super::evidence::{self, SHOWN_LINES};
use super::hints::is_mute;
use super::near_misses::doubts;
use super::notes::{notes, verdict};
use super::stderr::{has_exception, stderr};
use super::text::{paragraph, paragraphs, show};
use crate::advice;
use crate::judge::{Cause, Failure, Fault, Solution};
use crate::program::Program;
use crate::search::Findings;

/// Two more lines name the saved files.
const MOST_LINES: usize = 38;
const NAME_WIDTH: usize = 60;

/// How many lines the two parts that can give way may take.
#[derive(Clone, Copy)]
struct Room {
    table: usize,
    reasons: usize,
}

/// The first that fits is taken.
const ROOMS: [Room; 5] = [
    Room { table: SHOWN_LINES, reasons: 14 },
    Room { table: SHOWN_LINES, reasons: 9 },
    Room { table: SHOWN_LINES, reasons: 4 },
    Room { table: 15, reasons: 4 },
    Room { table: 7, reasons: 3 },
];

/// `origin` says where the tests came from.
pub(crate) fn of_failure(
    solution: &Solution,
    failure: &Failure,
    findings: &Findings,
    origin: &str,
) -> Vec<String> {
    let name = show(failure.test.name.as_bytes(), NAME_WIDTH);
    let mut heading = paragraph(&format!(
        "{} on test {name} ({origin}), after {} passed.",
        verdict(failure),
        findings.passed
    ));
    heading.extend(findings.is_shrunk.then(|| "The input was shrunk from that test.".into()));
    let mut notes = notes(solution, failure, findings);
    notes.extend((!findings.doubts.is_empty()).then(|| doubts(&findings.doubts)));
    let warnings = solution.program.build().map(build::warnings).unwrap_or_default();
    let notes = [warnings, paragraphs(notes)].concat();
    let footer = footer(solution);

    let mut lines = Vec::new();
    for room in ROOMS {
        lines = [&heading[..], &body(solution.problem, failure, findings, room), &notes, &footer]
            .concat();
        if lines.len() <= MOST_LINES {
            break;
        }
    }
    lines
}

/// How the solution was run, or how it had better be.
fn footer(solution: &Solution) -> Vec<String> {
    match &solution.program {
        Program::File(build) => build::footer(build),
        Program::Command(command) => {
            let advice = advice::use_source_form(solution.problem, command);
            advice.iter().flat_map(|advice| advice.lines()).map(String::from).collect()
        }
    }
}

fn body(problem: &Problem, failure: &Failure, findings: &Findings, room: Room) -> Vec<String> {
    // The rules of the problem explain nothing else.
    let needs_reasons = matches!(failure.fault, Fault::WrongWords(_))
        && failure.cause != Cause::Layout
        && !has_exception(failure)
        && !is_mute(failure, findings);

    let mut lines = evidence::test(problem, failure, room.table);
    lines.extend(stderr(failure));
    lines.extend(evidence::difference(failure));
    if needs_reasons {
        lines.extend(evidence::reasons(problem, failure, room.reasons));
    }
    lines
}
