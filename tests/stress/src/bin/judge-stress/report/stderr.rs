//! Shows what a solution wrote to standard error.
//!
//! Its start has a sanitizer's finding or a Java exception, and its end has Python's exception.

use bstr::ByteSlice;
use itertools::Itertools;
use judge_io::escape;

use super::text::{SECTION_WIDTH, section, show_ends};
use crate::judge::Fault;
use crate::search::Blame;

/// So many lines are shown from each end. A stack trace gets more.
const LINES: usize = 2;
const TRACE_LINES: usize = 7;
/// A long line keeps enough of its start for an exception's name, and its end for a line number.
const LINE_START: usize = 73;
const LINE_END: usize = SECTION_WIDTH - LINE_START - 1;

pub(super) fn stderr(blame: &Blame) -> Vec<String> {
    section("Your stderr:", &both_ends(blame))
}

/// Whether [`stderr`] leaves anything out.
pub(crate) fn cuts_stderr(blame: &Blame) -> bool {
    !lines(blame).map(|line| escape(line).to_string()).eq(both_ends(blame))
}

/// Java, Python and Rust say this of a thread that has died, and may still exit with 0.
pub(super) fn has_exception(blame: &Blame) -> bool {
    let stderr = &blame.trial.run.ending.stderr;
    stderr.contains_str("Exception in thread") || stderr.contains_str("panicked at")
}

fn both_ends(blame: &Blame) -> Vec<String> {
    let has_trace = matches!(blame.fault, Fault::Crash(_)) || has_exception(blame);
    let at_each_end = if has_trace { TRACE_LINES } else { LINES };
    let mut lines = lines(blame).map(|line| show_ends(&line, LINE_START, LINE_END)).collect_vec();
    if lines.len() > 2 * at_each_end + 1 {
        lines.splice(at_each_end..lines.len() - at_each_end, ["(more lines)".into()]);
    }
    lines
}

/// Those that are not blank, with spaces for tabs.
fn lines(blame: &Blame) -> impl Iterator<Item = Vec<u8>> {
    let filled = blame.trial.run.ending.stderr.lines().filter(|line| !line.trim_ascii().is_empty());
    filled.map(|line| line.replace("\t", "    "))
}
