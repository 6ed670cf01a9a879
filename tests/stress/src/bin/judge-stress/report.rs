//! Says what a search has found, on one screen.

use std::io::{self, Write};

use itertools::Itertools;
use politics_core::ByteSlice;

use crate::run::{Fault, Solution, Trial};
use crate::search::Findings;

const WIDTH: usize = 80;
/// Enough for any line of an explanation with short names.
const SECTION_WIDTH: usize = 98;
const COLUMN_WIDTH: usize = 24;
const TABLE_LINES: usize = 25;
const STDERR_LINES: usize = 4;
const EXPLANATION_LINES: usize = 14;

/// `origin` says where the tests came from.
pub(crate) fn report(
    mut out: impl Write,
    solution: &Solution,
    findings: &Findings,
    origin: &str,
) -> io::Result<()> {
    let Findings { passed, slowest: (time, slowest), odd_lines, failure } = findings;
    if let Some((name, trial)) = failure {
        let verdict = match trial.fault {
            Some(Fault::Crash(status)) => format!("Crash ({status})"),
            Some(Fault::TooSlow) => format!("Too slow (over {:?})", solution.time_limit),
            Some(Fault::TooMuchOutput) => "Too much output".into(),
            Some(Fault::WrongAnswer) | None => "Wrong answer".into(),
        };
        paragraph(
            &mut out,
            &format!("{verdict} on test {name} ({origin}), after {passed} passed."),
        )?;
        details(&mut out, solution, trial)?;
    } else {
        let (tests, seconds) = (if *passed == 1 { "test" } else { "tests" }, time.as_secs_f64());
        writeln!(out, "Nothing found: {passed} {tests} passed ({origin}).")?;
        writeln!(out, "The slowest was {slowest}, with {seconds:.3} s.")?;
    }
    odd_lines.iter().try_for_each(|name| {
        paragraph(&mut out, &format!("Note: on test {name} the right words stood in the wrong lines. A strict judge may refuse that."))
    })
}

fn details(mut out: impl Write, solution: &Solution, trial: &Trial) -> io::Result<()> {
    let is_wrong = trial.fault == Some(Fault::WrongAnswer);
    let columns = [
        ("input", &trial.input),
        ("your output", &trial.stdout),
        ("a right answer", &trial.answer.output),
    ]
    .map(|(heading, text)| {
        [vec![heading.into()], excerpt(text, TABLE_LINES, COLUMN_WIDTH)].concat()
    });
    let widths = columns
        .each_ref()
        .map(|lines| lines.iter().map(|it| it.chars().count()).max().unwrap_or(0));
    writeln!(out)?;
    for nth in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
        let cells = columns
            .iter()
            .zip(widths)
            .map(|(lines, width)| format!("{:width$}", lines.get(nth).map_or("", String::as_str)));
        writeln!(out, "  {}", cells.format(" | ").to_string().trim_end())?;
    }
    writeln!(out)?;

    let stderr = trial.end_of_stderr.trim_ascii_end().lines().collect_vec();
    if !stderr.is_empty() {
        let end = stderr[stderr.len().saturating_sub(STDERR_LINES)..].join(&b'\n');
        section(&mut out, "The end of your stderr:", &end, STDERR_LINES)?;
    }
    // After a crash or a time-out, the output may just be cut short.
    if let Some(word) = trial.first_wrong_word.as_ref().filter(|_| is_wrong) {
        paragraph(&mut out, &format!("First wrong word: {word}"))?;
    }
    let mut explanation = Vec::new();
    solution.problem.answer(&trial.input, Some(&mut explanation))?;
    section(
        &mut out,
        "The reasons for the right answer:",
        &explanation.replace("\n\n", "\n"),
        EXPLANATION_LINES,
    )?;

    if is_wrong && !trial.answer.readings.is_empty() {
        let readings = trial.answer.readings.iter().format("; ");
        paragraph(
            &mut out,
            &format!(
                "Your solution may be right: this answer rests on an unconfirmed reading of the statement, that {readings}."
            ),
        )?;
    }
    Ok(())
}

fn section(mut out: impl Write, title: &str, text: &[u8], most_lines: usize) -> io::Result<()> {
    writeln!(out, "{title}")?;
    excerpt(text, most_lines, SECTION_WIDTH).iter().try_for_each(|line| writeln!(out, "  {line}"))
}

/// Wraps `text` between its words.
fn paragraph(mut out: impl Write, text: &str) -> io::Result<()> {
    let mut lines =
        text.split(' ').map(|word| show(word.as_bytes(), WIDTH)).coalesce(|line, word| {
            if line.chars().count() + word.chars().count() < WIDTH {
                Ok(format!("{line} {word}"))
            } else {
                Err((line, word))
            }
        });
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

fn excerpt(text: &[u8], most_lines: usize, width: usize) -> Vec<String> {
    let total = text.lines().count();
    let shown = if total > most_lines { most_lines - 1 } else { total };
    let rest = match total - shown {
        0 => text.is_empty().then(|| "(nothing)".into()),
        more => Some(format!("({more} more lines)")),
    };
    text.lines().take(shown).map(|line| show(line, width)).chain(rest).collect()
}

/// Escapes what is not printable. A long line loses its middle, since names often differ last.
fn show(line: &[u8], width: usize) -> String {
    let escape = |it: char| {
        if "'\"\\".contains(it) { it.to_string() } else { it.escape_debug().to_string() }
    };
    let chunks = <[u8]>::utf8_chunks(line);
    let text = chunks
        .map(|it| {
            format!("{}{}", it.valid().chars().map(escape).format(""), it.invalid().escape_ascii())
        })
        .join("");
    let letters = text.chars().collect_vec();
    if letters.len() <= width {
        return text;
    }
    let (start, end) = (&letters[..width / 2], &letters[letters.len() - (width - 1) / 2..]);
    start.iter().chain(['…'].iter()).chain(end).collect()
}
