//! What a search has found.

use std::time::Duration;

use bstr::ByteSlice;

use super::blame::{Blame, Doubt};
use crate::error::Error;
use crate::judge::Trial;
use crate::layout::{Form, words};
use crate::limits::Memory;

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) passed: usize,
    /// How many of those were random, and how many more there was no time for.
    pub(crate) random_passed: usize,
    pub(crate) random_skipped: usize,
    pub(crate) most_clock_time: Option<Record<Duration>>,
    pub(crate) most_cpu_time: Option<Record<Duration>>,
    pub(crate) most_memory: Option<Record<Memory>>,
    /// Whether the solution printed anything on any test, up to the one that failed.
    pub(crate) has_printed: bool,
    /// The first test that passed with its words in the wrong lines.
    pub(crate) odd_lines: Option<String>,
    pub(crate) failed_forms: Vec<(Form, Blame)>,
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) is_shrunk: bool,
    pub(crate) conclusion: Conclusion,
}

#[derive(Default)]
pub(crate) enum Conclusion {
    #[default]
    Passed,
    Failed(Box<Blame>),
    Error(Error),
}

impl From<Error> for Conclusion {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// The highest figure of a test that passed.
pub(crate) struct Record<T> {
    pub(crate) figure: T,
    pub(crate) test: String,
}

impl Findings {
    /// The failure whose input is worth the most, even if it does not count.
    pub(crate) fn evidence(&self) -> Option<&Blame> {
        if let Conclusion::Failed(blame) = &self.conclusion {
            return Some(blame);
        }
        let on_form = self.failed_forms.first().map(|(_, blame)| blame);
        on_form.or(self.doubts.first().map(|doubt| &doubt.blame))
    }

    pub(super) fn add_pass(&mut self, Trial { task, run, .. }: &Trial) {
        self.passed += 1;
        self.has_printed |= !run.stdout.is_empty();
        raise(&mut self.most_clock_time, run.ending.clock_time, &task.name);
        if let Some(usage) = run.ending.usage {
            raise(&mut self.most_cpu_time, usage.cpu_time, &task.name);
            raise(&mut self.most_memory, usage.memory, &task.name);
        }
        if self.odd_lines.is_none() && !line_shape(&run.stdout).eq(line_shape(&task.answer.output))
        {
            self.odd_lines = Some(task.name.clone());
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
