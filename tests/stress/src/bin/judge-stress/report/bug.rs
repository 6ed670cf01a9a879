//! Shows what the sanitizers have found.

use bstr::ByteSlice;
use judge_io::quote;

use super::text::{SECTION_WIDTH, paragraph, show};
use crate::source::{Bug, Build};

const KIND_WIDTH: usize = 90;

/// The place, the line of code, and the variable if that is known.
pub(super) fn on_bug(build: &Build, bug: &Bug) -> Vec<String> {
    let place = format!("{}:{}", build.source.name(), bug.line);
    let kind = show(bug.kind.as_bytes(), KIND_WIDTH);
    let mut lines = paragraph(&format!("The sanitizers find a fault at {place}: {kind}"));
    lines.push(format!("  {}", show(&bug.code.replace("\t", " "), SECTION_WIDTH)));
    lines.extend(bug.array.iter().map(|name| format!("It goes outside {}.", quote(name))));
    lines
}
