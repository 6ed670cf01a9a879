//! Looks for signs in what a tool or a solution has said.

use regex::bytes::{Regex, RegexBuilder};

/// A regular expression over bytes.
#[derive(Clone, Copy)]
pub(crate) struct Pattern(pub(crate) &'static str);

impl Pattern {
    /// It matches nothing.
    pub(crate) const NONE: Self = Self(r"[^\s\S]");

    pub(crate) fn is_in(self, text: &[u8]) -> bool {
        self.regex().is_match(text)
    }

    /// The first group of each match that has one, if it is UTF-8.
    pub(crate) fn captures(self, text: &[u8]) -> Vec<&str> {
        let regex = self.regex();
        let groups = regex.captures_iter(text).filter_map(|found| found.get(1));
        groups.filter_map(|group| str::from_utf8(group.as_bytes()).ok()).collect()
    }

    /// Each call compiles it, so a loop should keep this.
    pub(crate) fn regex(self) -> Regex {
        RegexBuilder::new(self.0).unicode(false).build().expect("the pattern is sound")
    }
}
