//! What a search has found.

use std::time::Duration;

use bstr::ByteSlice;
use judge_stress::{Memory, Test};

use super::confirm::Doubt;
use super::forms::Form;
use super::luck::LuckyPass;
use super::shrink::Ending;
use crate::judge::{Failure, Stop, words};
use crate::process::Run;
use crate::source::Bug;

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
    pub(crate) is_shrunk: bool,
    pub(crate) end_of_shrinking: Option<Ending>,
    /// What the sanitizers find on the input that has failed.
    pub(crate) bug: Option<Bug>,
    /// What they find if none has.
    pub(crate) lucky_pass: Option<LuckyPass>,
    /// There is none if every test has passed.
    pub(crate) stop: Option<Stop>,
}

/// The highest figure of a test that passed.
pub(crate) struct Record<T> {
    pub(crate) figure: T,
    pub(crate) test: String,
}

impl Findings {
    /// The one that is worth the most.
    pub(crate) fn input_to_save(&self) -> Option<&[u8]> {
        let of_luck = self.lucky_pass.as_ref().map(|lucky| &lucky.test);
        let test = of_luck.or(self.evidence().map(|failure| &failure.test))?;
        Some(&test.input)
    }

    /// The failure whose input is saved, even if it does not count.
    pub(crate) fn evidence(&self) -> Option<&Failure> {
        if let Some(Stop::Failed(failure)) = &self.stop {
            return Some(failure);
        }
        if self.lucky_pass.is_some() {
            return None;
        }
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
