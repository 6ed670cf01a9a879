//! The parts of a report that show the input, the output and the reasons.

use std::path::Path;

use bstr::ByteSlice;
use itertools::Itertools;
use judge_io::CheckError;
use judge_stress::{Problem, Test, WrongWord};

use super::cell::cell;
use super::text::{excerpt, paragraph, paragraphs, section, table};
use crate::error::as_argument;
use crate::judge::{Difference, Failure, Fault, words};

pub(super) const SHOWN_LINES: usize = 25;
const SHOWN_BYTES: usize = 2_000;
/// So many rows are shown on each side of the first difference.
const CONTEXT: usize = 3;
const REASONS: &str = "The reasons for the right answer:";

/// Whether an input is shown, and not just summed up. UTF-16 would be all escapes.
pub(super) fn is_shown(input: &[u8]) -> bool {
    input.len() <= SHOWN_BYTES && input.lines().count() <= SHOWN_LINES && !input.contains(&0)
}

/// The input and the output, or as much of them as is of use.
pub(super) fn test(problem: &Problem, failure: &Failure, most_lines: usize) -> Vec<String> {
    if is_shown(&failure.test.input) {
        whole_test(failure, most_lines)
    } else {
        [summary(problem, &failure.test), around_difference(problem, failure)].concat()
    }
}

/// The input, the output and the answer, side by side.
fn whole_test(Failure { test, run, .. }: &Failure, most_lines: usize) -> Vec<String> {
    let column = |heading: &str, text: &[u8]| {
        [vec![heading.into()], excerpt(text, most_lines, cell)].concat()
    };
    table(&[
        column("input", &test.input),
        column("your output", &run.stdout),
        column("a right answer", &test.answer),
    ])
}

/// What an input is, in place of showing it.
fn summary(problem: &Problem, test: &Test) -> Vec<String> {
    let counts = (problem.summary)(&test.input).expect("a test can be read");
    let mut lines = vec![String::new()];
    lines.extend(paragraph(&format!("The input has {counts}.")));
    if let Some(purpose) = test.purpose {
        lines.extend(paragraph(&format!("The test is made to {purpose}.")));
    }
    lines
}

/// A few numbered rows of the output and the answer, or nothing if the output is not at fault.
fn around_difference(problem: &Problem, failure: &Failure) -> Vec<String> {
    let texts = [&failure.run.stdout[..], &failure.test.answer];
    match &failure.fault {
        Fault::WrongLines(difference) => {
            window("line", difference.line - 1, texts.map(|text| text.lines().collect()))
        }
        Fault::WrongWords(_) => {
            let index = wrong_word(problem, failure).index;
            let are_lines =
                texts.iter().all(|text| words(text).eq(text.lines().map(<[u8]>::trim_ascii)));
            let unit = if are_lines { "line" } else { "word" };
            window(unit, index, texts.map(|text| words(text).collect()))
        }
        Fault::Crash(_) | Fault::Over(_) => Vec::new(),
    }
}

fn window(unit: &str, marked: usize, [output, answer]: [Vec<&[u8]>; 2]) -> Vec<String> {
    let end = (marked + CONTEXT).min(output.len().max(answer.len()));
    let rows = marked.saturating_sub(CONTEXT)..=end;
    let numbers =
        rows.clone().map(|row| format!("{} {}", if row == marked { '>' } else { ' ' }, row + 1));
    let column = |heading: &str, items: &[&[u8]]| {
        let cells = rows.clone().map(|row| match items.get(row) {
            Some(item) => cell(item),
            None if row == items.len() => "(the end)".into(),
            None => String::new(),
        });
        [heading.into()].into_iter().chain(cells).collect()
    };
    table(&[
        [format!("  {unit}")].into_iter().chain(numbers).collect(),
        column("your output", &output),
        column("a right answer", &answer),
    ])
}

/// With one word on each line, the line that the checker names is the word's number.
fn wrong_word<'a>(problem: &Problem, Failure { test, run, .. }: &'a Failure) -> WrongWord<'a> {
    let listed = words(&run.stdout).flat_map(|word| [word, b"\n"]).collect_vec().concat();
    let index = match problem.check(&test.input, &listed) {
        Err(CheckError::Wrong(error)) => error.line() as usize - 1,
        _ => 0,
    };
    WrongWord { index, found: words(&run.stdout).nth(index) }
}

pub(super) fn difference(failure: &Failure) -> Vec<String> {
    match &failure.fault {
        Fault::WrongLines(Difference { line, message, .. }) => {
            paragraph(&format!("First wrong line: line {line}: {message}"))
        }
        Fault::WrongWords(Difference { line, column, message }) => {
            paragraph(&format!("First wrong word: line {line}, column {column}: {message}"))
        }
        Fault::Crash(_) | Fault::Over(_) => Vec::new(),
    }
}

/// Those that concern the first wrong word.
pub(super) fn reasons(problem: &Problem, failure: &Failure) -> Vec<String> {
    let reasons = (problem.reasons)(&failure.test.input, wrong_word(problem, failure));
    section(REASONS, &paragraphs(reasons.expect("a test can be read")))
}

/// All the reasons, if the problem has them for this input.
pub(super) fn explanation(problem: &Problem, input: &[u8]) -> Option<Vec<String>> {
    let explain = problem.explanation.filter(|_| is_shown(input))?;
    let text = explain(input).expect("a test can be read").replace("\n\n", "\n");
    Some(section(REASONS, &text.lines().map(|line| line.to_str_lossy().into()).collect_vec()))
}

/// It gives all the reasons for a wrong answer. It is not wrapped, so that it can be copied.
pub(super) fn explain_command(
    problem: &Problem,
    failure: &Failure,
    input: &Path,
) -> Option<String> {
    let looks_like_option = input.as_os_str().as_encoded_bytes().starts_with(b"-");
    let folder = Path::new(if looks_like_option { "." } else { "" });
    failure.fault.is_wrong_answer().then(|| {
        format!("Explain: {} --explain {}", problem.name, as_argument(&folder.join(input)))
    })
}
