//! The report on a solution that failed: which parts it has, and how much room each gets.

use std::path::Path;

use itertools::Itertools;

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
const MOST_LINES_EXPLAINED: usize = 48;
const OTHERS_PASSED: &str = " Every test that rests on no such reading passed.";

/// How many lines the table may take. The first that fits is taken.
const TABLE_LINES: [usize; 3] = [SHOWN_LINES, 15, 7];

/// `origin` says where the tests came from, and `file` is where the input is saved.
pub(crate) fn of_failure(
    solution: &Solution,
    diagnosis: &Diagnosis,
    findings: &Findings,
    origin: &str,
    file: Option<&Path>,
) -> Vec<String> {
    let problem = solution.problem;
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
    heading.extend(shrinking(problem, diagnosis));
    let mut notes = notes(solution, diagnosis, findings);
    notes.extend((!findings.doubts.is_empty()).then(|| doubts(&findings.doubts)));
    let build = solution.program.build();
    let warnings = build.map(warnings).unwrap_or_default();
    let bug = build.zip(diagnosis.bug.as_ref()).map(|(build, bug)| on_bug(build, bug));
    let notes = [warnings, bug.unwrap_or_default(), paragraphs(notes)].concat();
    let mut rest = [notes, footer(solution, file)].concat();
    // Last, since a sentence after it would seem to be about that command.
    rest.extend(file.and_then(|input| evidence::explain_command(problem, failure, input)));

    let details = [stderr(failure), evidence::difference(failure)].concat();
    let report = |table_lines, reasons: &[String]| {
        let test = evidence::test(problem, failure, table_lines);
        [&heading[..], &test, &details, reasons, &rest].concat()
    };
    let (reasons, most_lines) = if !needs_reasons(failure, findings) {
        (Vec::new(), MOST_LINES)
    } else if let Some(explanation) = evidence::explanation(problem, &failure.test.input) {
        let fits = report(SHOWN_LINES, &explanation).len() <= MOST_LINES_EXPLAINED;
        let reasons = if fits { explanation } else { evidence::reasons(problem, failure) };
        (reasons, MOST_LINES_EXPLAINED)
    } else {
        (evidence::reasons(problem, failure), MOST_LINES)
    };
    let reports = TABLE_LINES.into_iter().map(|table_lines| report(table_lines, &reasons));
    reports.find_or_last(|lines| lines.len() <= most_lines).unwrap_or_default()
}

/// How the solution was run, or how it had better be.
fn footer(solution: &Solution, input: Option<&Path>) -> Vec<String> {
    match &solution.program {
        Program::File(build) => build::footer(build, &build.commands(), input),
        Program::Command(command) => {
            let advice = advice::use_source_form(solution.problem, command);
            advice.iter().flat_map(|advice| advice.lines()).map(String::from).collect()
        }
    }
}

/// Whether to give the reasons for the right answer. They help only if a rule of the problem may have
/// been missed, and not with a misread layout, an exception or a solution that never prints.
fn needs_reasons(failure: &Failure, findings: &Findings) -> bool {
    matches!(failure.fault, Fault::WrongWords(_))
        && failure.cause != Cause::Layout
        && !has_exception(failure)
        && !is_mute(failure, findings)
}
