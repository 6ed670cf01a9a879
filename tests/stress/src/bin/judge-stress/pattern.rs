//! Looks for signs in what a tool or a solution has said.

use bstr::ByteSlice;
use regex_lite::Regex;

/// A regular expression.
#[derive(Clone, Copy)]
pub(crate) struct Pattern(pub(crate) &'static str);

impl Pattern {
    /// It matches nothing.
    pub(crate) const NONE: Self = Self(r"\b\B");

    pub(crate) fn is_in(self, text: &[u8]) -> bool {
        self.regex().is_match(&text.to_str_lossy())
    }

    /// The first group of each match that has one.
    pub(crate) fn captures(self, text: &str) -> Vec<&str> {
        self.regex().captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str())).collect()
    }

    fn regex(self) -> Regex {
        Regex::new(self.0).expect("the pattern is sound")
    }
}
