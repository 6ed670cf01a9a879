//! The compiler's warnings that may explain a failure.

use bstr::ByteSlice;

use super::text::{LONG_WIDTH, paragraphs, section, show};
use crate::source::Build;

pub(super) const WARNING: &str = ": warning: ";
const SHOWN_WARNINGS: usize = 3;

/// The first line of each of the first few that concern the user's file.
pub(super) fn warnings(build: &Build) -> Vec<String> {
    let name = build.source.name();
    let lines = build.messages.lines().filter(|line| line.starts_with_str(&name));
    let common = build.recipe.language.common_warning.regex();
    let telling = lines.filter(|line| line.contains_str(WARNING) && !common.is_match(line));
    let shown = telling.take(SHOWN_WARNINGS).map(|line| show(line, LONG_WIDTH));
    section("The compiler warns:", &paragraphs(shown))
}
