//! Shows what a solution wrote to standard error.
//!
//! Its start has a sanitizer's finding or a Java exception, and its end has Python's exception.

use bstr::ByteSlice;
use itertools::Itertools;
use judge_io::escape;

use super::text::{LONG_WIDTH, section, show};
use crate::judge::{Failure, Fault};
use crate::source::LANGUAGES;

/// So many lines are shown from each end. A stack trace gets more.
const LINES: usize = 2;
const TRACE_LINES: usize = 7;

/// Its lines are not wrapped, so that a caret stays in place.
pub(super) fn stderr(failure: &Failure) -> Vec<String> {
    section("Your stderr:", &both_ends(failure))
}

/// Whether [`stderr`] leaves anything out.
pub(crate) fn cuts_stderr(failure: &Failure) -> bool {
    !lines(failure).map(|line| escape(line).to_string()).eq(both_ends(failure))
}

/// Whether a thread has died. A command may be in any language, so the signs of all count.
pub(super) fn has_exception(failure: &Failure) -> bool {
    LANGUAGES.iter().any(|language| language.dead_thread.is_in(&failure.run.stderr))
}

fn both_ends(failure: &Failure) -> Vec<String> {
    let has_trace = matches!(failure.fault, Fault::Crash(_)) || has_exception(failure);
    let at_each_end = if has_trace { TRACE_LINES } else { LINES };
    let mut lines = lines(failure).map(|line| show(&line, LONG_WIDTH)).collect_vec();
    if lines.len() > 2 * at_each_end + 1 {
        lines.splice(at_each_end..lines.len() - at_each_end, ["(more lines)".into()]);
    }
    lines
}

/// Those that are not blank, with spaces for tabs.
fn lines(failure: &Failure) -> impl Iterator<Item = Vec<u8>> {
    let filled = failure.run.stderr.lines().filter(|line| !line.trim_ascii().is_empty());
    filled.map(|line| line.replace("\t", "    "))
}
