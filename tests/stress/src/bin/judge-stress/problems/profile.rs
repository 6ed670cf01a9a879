//! What each problem's file fills in.

use itertools::Itertools;
use judge_io::Error;
use judge_stress::Test;

use crate::limits::Limits;
use crate::program::Runtime;

pub(crate) struct Profile {
    /// The statement's samples, byte for byte as they circulate.
    pub(super) samples: &'static [&'static str],
    /// The judge's, if they are known.
    pub(crate) limits: fn(Option<Runtime>) -> Option<Limits>,
    pub(crate) defines_online_judge: bool,
    pub(crate) lines: Lines,
    /// What is known of how much milder a judge's data is than the worst cases.
    pub(crate) milder_data: &'static str,
    /// Where an input may have several lines for one of a legal test, joins them.
    pub(crate) join_wrapped_lines: fn(&mut Vec<Vec<u8>>),
    /// Sums an input up in a line.
    pub(crate) summary: fn(&[u8]) -> Result<String, Error>,
    /// The reasons, as sentences, that concern one wrong word of an output for this input.
    pub(crate) reasons: fn(&[u8], WrongWord<'_>) -> Result<Vec<String>, Error>,
}

/// Whether a judge minds which lines the words of an output stand in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lines {
    /// It does, and wants one word on each.
    Judged,
    Free,
}

#[derive(Clone, Copy)]
pub(crate) struct WrongWord<'a> {
    /// How many right words stand before it.
    pub(crate) index: usize,
    /// `None` at the end of the output.
    pub(crate) found: Option<&'a [u8]>,
}

impl Profile {
    pub(crate) fn samples(&self) -> impl Iterator<Item = Test> {
        let is_single = self.samples.len() == 1;
        self.samples.iter().zip(1..).map(move |(&input, nth)| Test {
            name: if is_single { "sample".into() } else { format!("sample-{nth}") },
            input: input.into(),
        })
    }
}

/// Such as "1 case" or "1,000 cases".
pub(super) fn count(number: usize, noun: &str) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",");
    format!("{groups} {noun}{}", if number == 1 { "" } else { "s" })
}
