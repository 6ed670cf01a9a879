//! Says how far an input was shrunk.

use bstr::ByteSlice;
use judge_stress::{Problem, Test};

use super::text::paragraphs;
use crate::search::{Ending, Findings, SHRINKING_TIME};

/// `test` is what is left.
pub(super) fn shrinking(problem: &Problem, test: &Test, findings: &Findings) -> Vec<String> {
    let cut_short = |cause: &str| format!("{cause}, so a smaller input may fail too.");
    let on_ending = findings.end_of_shrinking.and_then(|ending| match ending {
        Ending::Complete => longest_name(problem, test),
        Ending::OutOfTime => {
            Some(cut_short(&format!("Shrinking stopped after {} s", SHRINKING_TIME.as_secs())))
        }
        Ending::Interrupted => Some(cut_short("Ctrl-C or a signal stopped the shrinking")),
        Ending::Trouble => Some(cut_short("An error stopped the shrinking")),
    });
    let on_origin = findings.is_shrunk.then(|| "The input was shrunk from that test.".into());
    paragraphs([on_origin, on_ending].into_iter().flatten())
}

/// Nobody counts the letters of a name, and the table may cut it.
fn longest_name(problem: &Problem, test: &Test) -> Option<String> {
    let longest = problem.longest_name;
    let rows = (problem.rows)(&test.input).expect("a test can be read");
    let mut names = rows.iter().flat_map(|row| &row.names);
    let is_left = names.any(|name| name.chars().count() == longest);
    is_left.then(|| {
        format!("Shrinking left a name of {longest} characters, the greatest legal length.")
    })
}
