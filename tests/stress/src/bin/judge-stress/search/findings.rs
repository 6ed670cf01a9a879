//! What a search has found along its way.

use std::time::Duration;

use bstr::ByteSlice;
use judge_stress::{Memory, Test};

use super::confirm::Doubt;
use super::forms::Form;
use crate::judge::{Failure, words};
use crate::process::Run;

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) passed: usize,
    /// How many random tests there was no time for.
    pub(crate) random_skipped: usize,
    pub(crate) most_clock_time: Option<Record<Duration>>,
    pub(crate) most_cpu_time: Option<Record<Duration>>,
    pub(crate) most_memory: Option<Record<Memory>>,
    /// Whether the solution printed anything on any test, up to the one that failed.
    pub(crate) has_printed: bool,
    /// The first test that passed with its words in the wrong lines.
    pub(crate) odd_lines: Option<String>,
    pub(crate) failed_forms: Vec<(Form, Failure)>,
    pub(crate) doubts: Vec<Doubt>,
    /// Whether Ctrl-C has ended the sanitizers' search after a pass.
    pub(crate) is_cut_short: bool,
}

/// The highest figure of a test that passed.
pub(crate) struct Record<T> {
    pub(crate) figure: T,
    pub(crate) test: String,
}

impl Findings {
    /// Of the failures that do not count, the one that says the most.
    pub(crate) fn near_miss(&self) -> Option<&Failure> {
        let on_form = self.failed_forms.first().map(|(_, failure)| failure);
        on_form.or(self.doubts.first().map(|doubt| &doubt.failure))
    }

    pub(super) fn add_pass(&mut self, test: &Test, run: &Run) {
        self.passed += 1;
        self.has_printed |= !run.stdout.is_empty();
        raise(&mut self.most_clock_time, run.clock_time, &test.name);
        if let Some(usage) = run.usage {
            raise(&mut self.most_cpu_time, usage.cpu_time, &test.name);
            raise(&mut self.most_memory, usage.memory, &test.name);
        }
        if self.odd_lines.is_none() && !line_shape(&run.stdout).eq(line_shape(&test.answer)) {
            self.odd_lines = Some(test.name.clone());
        }
    }
}

fn raise<T: Ord>(record: &mut Option<Record<T>>, figure: T, test: &str) {
    if record.as_ref().is_none_or(|record| figure > record.figure) {
        *record = Some(Record { figure, test: test.into() });
    }
}

/// How many words each line has, up to the last word.
fn line_shape(output: &[u8]) -> impl Iterator<Item = usize> {
    output.trim_ascii_end().lines().map(|line| words(line).count())
}
