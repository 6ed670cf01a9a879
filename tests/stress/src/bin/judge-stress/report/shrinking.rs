//! Says how far an input was shrunk.

use bstr::ByteSlice;
use judge_stress::{Problem, Test};

use super::evidence::is_shown;
use super::text::{paragraph, paragraphs};
use crate::search::{Diagnosis, Ending, SHRINKING_TIME, Shrinking};

const SHRUNK: &str = "The input was shrunk from that test.";
const UNDONE: &str = "A smaller input failed in this way once, but not again.";

pub(super) fn shrinking(problem: &Problem, diagnosis: &Diagnosis) -> Vec<String> {
    let on_ending = |ending| on_ending(problem, &diagnosis.failure.test, ending);
    match diagnosis.shrinking {
        Shrinking::NotTried => Vec::new(),
        Shrinking::Fruitless(ending) => paragraphs(on_ending(ending)),
        Shrinking::Undone(Ending::Complete) => paragraph(UNDONE),
        Shrinking::Undone(ending) => [paragraph(UNDONE), paragraphs(on_ending(ending))].concat(),
        Shrinking::Done { ending, .. } => {
            [paragraph(SHRUNK), paragraphs(on_ending(ending))].concat()
        }
    }
}

/// `test` is what is left.
fn on_ending(problem: &Problem, test: &Test, ending: Ending) -> Option<String> {
    let cause = match ending {
        Ending::Complete => return longest_name(problem, test),
        Ending::OutOfTime => &format!("Shrinking stopped after {} s", SHRINKING_TIME.as_secs()),
        Ending::Interrupted => "Ctrl-C or a signal stopped the shrinking",
        Ending::Trouble => "An error stopped the shrinking",
    };
    Some(format!("{cause}, so a smaller input may fail too."))
}

/// Points out a name of the greatest length, which a reader would not count. It keeps silent on an
/// input that is too large to show, whose failure may need only the bytes and not that name.
fn longest_name(problem: &Problem, test: &Test) -> Option<String> {
    let longest = problem.longest_name;
    let rows = (problem.rows)(&test.input).expect("a test can be read");
    let mut names = rows.iter().flat_map(|row| &row.names);
    let is_left = names.any(|name| name.chars().count() == longest);
    (is_left && is_shown(&test.input)).then(|| {
        format!("Shrinking left a name of {longest} characters, the greatest legal length.")
    })
}
