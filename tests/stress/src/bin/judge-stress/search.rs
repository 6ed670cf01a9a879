//! Tries a solution on one test after another.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use judge_stress::{Answer, Test};
use politics_core::ByteSlice;

use crate::Failure;
use crate::run::{Fault, Solution, Trial};
use crate::shrink::shrink;

/// A time-out on more bytes than this is due to their number, so there is nothing to shrink.
const LARGE_INPUT: usize = 2_000;

/// What a search has found.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) passed: usize,
    /// The longest time of a test that passed, and its name.
    pub(crate) slowest: (Duration, String),
    /// The first test whose right words stood in the wrong lines.
    pub(crate) odd_lines: Option<String>,
    /// The name of the test that failed, and what it was shrunk to.
    pub(crate) failure: Option<(String, Trial)>,
}

/// Stops at the first failure. Tests whose answer rests on an unconfirmed reading come last.
pub(crate) fn search(
    solution: &Solution,
    tests: impl ExactSizeIterator<Item = Test>,
) -> Result<Findings, Failure> {
    let progress = ProgressBar::new(tests.len() as u64).with_finish(ProgressFinish::AndClear);
    progress.set_style(style("testing {bar:30} {pos}/{len} {wide_msg}"));
    let (mut findings, mut postponed) = (Findings::default(), Vec::new());
    for test in tests {
        let answer = solution.problem.answer(&test.input, None)?;
        if !answer.readings.is_empty() {
            postponed.push((test, answer));
        } else if !findings.passes(solution, test, answer, &progress)? {
            return Ok(findings);
        }
    }
    for (test, answer) in postponed {
        if !findings.passes(solution, test, answer, &progress)? {
            break;
        }
    }
    Ok(findings)
}

impl Findings {
    fn passes(
        &mut self,
        solution: &Solution,
        Test { name, input }: Test,
        answer: Answer,
        progress: &ProgressBar,
    ) -> Result<bool, Failure> {
        progress.set_message(name.clone());
        let mut trial = solution.run(input, answer)?;
        if let Some(fault) = trial.fault {
            if fault != Fault::TooSlow || trial.input.len() <= LARGE_INPUT {
                progress.set_style(style("shrinking {spinner} {wide_msg}"));
                progress.enable_steady_tick(Duration::from_millis(100));
                trial = shrink(solution, trial, progress);
            }
            self.failure = Some((name, trial));
            return Ok(false);
        }
        if self.odd_lines.is_none() && line_shape(&trial.stdout) != line_shape(&trial.answer.output)
        {
            self.odd_lines = Some(name.clone());
        }
        self.slowest = std::mem::take(&mut self.slowest).max((trial.time, name));
        self.passed += 1;
        progress.inc(1);
        Ok(true)
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is sound")
}

/// How many words each line has, up to the last word.
fn line_shape(output: &[u8]) -> Vec<usize> {
    let words =
        |line: &[u8]| line.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).count();
    output.trim_ascii_end().lines().map(words).collect_vec()
}
