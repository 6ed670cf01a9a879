//! The parts of a report that show the input, the output and the reasons.

use bstr::ByteSlice;
use judge_stress::Problem;

use super::text::{
    CELL_WIDTH, SECTION_WIDTH, excerpt, paragraph, paragraphs, section, show, table,
};
use crate::judge::{Difference, Fault, Trial};
use crate::layout::{lines, words};
use crate::problems::{Lines, WrongWord, profile};
use crate::search::Blame;
use crate::task::Task;

pub(super) const SHOWN_LINES: usize = 25;
const SHOWN_BYTES: usize = 2_000;
/// So many rows are shown on each side of the first difference.
const CONTEXT: usize = 3;

const REASONS_TITLE: &str = "The reasons for the right answer:";

/// Whether an input is shown, and not just summed up. UTF-16 would be all escapes.
pub(super) fn is_shown(input: &[u8]) -> bool {
    input.len() <= SHOWN_BYTES && input.lines().count() <= SHOWN_LINES && !input.contains(&0)
}

/// The input and the output, or as much of them as is of use.
pub(super) fn test(problem: Problem, blame: &Blame, most_lines: usize) -> Vec<String> {
    if is_shown(&blame.trial.task.input) {
        whole_test(&blame.trial, most_lines)
    } else {
        [summary(problem, &blame.trial.task), around_difference(problem, blame)].concat()
    }
}

/// The input, the output and the answer, side by side.
fn whole_test(Trial { task, run, .. }: &Trial, most_lines: usize) -> Vec<String> {
    let column = |heading: &str, text: &[u8]| {
        [vec![heading.into()], excerpt(text, most_lines, CELL_WIDTH)].concat()
    };
    table(&[
        column("input", &task.input),
        column("your output", &run.stdout),
        column("a right answer", &task.answer.output),
    ])
}

/// What an input is, in place of showing it.
fn summary(problem: Problem, task: &Task) -> Vec<String> {
    let counts = (profile(problem).summary)(&task.input).expect("a legal test parses");
    let mut lines = vec![String::new()];
    lines.extend(paragraph(&format!("The input has {counts}.")));
    if let Some(purpose) = task.purpose {
        lines.extend(paragraph(&format!("The test is made to {purpose}.")));
    }
    lines
}

/// A few numbered rows of the output and the answer, or nothing if the output is not at fault.
fn around_difference(problem: Problem, blame: &Blame) -> Vec<String> {
    let Trial { task, run, difference: Some(difference), .. } = &blame.trial else {
        return Vec::new();
    };
    let texts = [&run.stdout[..], &task.answer.output];
    if blame.fault == Fault::WrongLines {
        return window("line", difference.line - 1, texts.map(|text| text.lines().collect()));
    }
    let index = wrong_word(&run.stdout, difference).index;
    let words_are_lines = profile(problem).lines == Lines::Judged && index + 1 == difference.line;
    let unit = if words_are_lines { "line" } else { "word" };
    window(unit, index, texts.map(|text| words(text).collect()))
}

fn window(unit: &str, marked: usize, [output, answer]: [Vec<&[u8]>; 2]) -> Vec<String> {
    let end = (marked + CONTEXT).min(output.len().max(answer.len()));
    let rows = marked.saturating_sub(CONTEXT)..=end;
    let numbers =
        rows.clone().map(|row| format!("{} {}", if row == marked { '>' } else { ' ' }, row + 1));
    let column = |heading: &str, items: &[&[u8]]| {
        let cells = rows.clone().map(|row| match items.get(row) {
            Some(item) => show(item, CELL_WIDTH),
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

fn wrong_word<'a>(output: &'a [u8], difference: &Difference) -> WrongWord<'a> {
    let mut lines = lines(output);
    let on_earlier_lines = lines.by_ref().take(difference.line - 1).flat_map(words).count();
    let line = lines.next().unwrap_or_default();
    let start = line.char_indices().nth(difference.column - 1).map_or(line.len(), |(at, ..)| at);
    let index = on_earlier_lines + words(&line[..start]).count();
    WrongWord { index, found: words(output).nth(index) }
}

pub(super) fn difference(blame: &Blame) -> Vec<String> {
    let Some(Difference { line, column, message }) = &blame.trial.difference else {
        return Vec::new();
    };
    paragraph(&match blame.fault {
        Fault::WrongLines => format!("First wrong line: line {line}: {message}"),
        _ => format!("First wrong word: line {line}, column {column}: {message}"),
    })
}

pub(super) fn all_reasons(problem: Problem, task: &Task, most_lines: usize) -> Vec<String> {
    let mut explanation = Vec::new();
    problem.answer(&task.input, Some(&mut explanation)).expect("a legal test has an answer");
    section(REASONS_TITLE, &excerpt(&explanation.replace("\n\n", "\n"), most_lines, SECTION_WIDTH))
}

pub(super) fn reasons_for_difference(
    problem: Problem,
    trial: &Trial,
    most_lines: usize,
) -> Vec<String> {
    let Some(difference) = &trial.difference else { return Vec::new() };
    let wrong = wrong_word(&trial.run.stdout, difference);
    let reasons =
        (profile(problem).reasons)(&trial.task.input, wrong).expect("a legal test parses");
    let text = paragraphs(reasons).join("\n");
    section(REASONS_TITLE, &excerpt(text.as_bytes(), most_lines, SECTION_WIDTH))
}
