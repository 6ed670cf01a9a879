//! Tries a solution on test after test, until one fails.
//!
//! The fixed tests decide the verdict. The random ones come before them all the same, since a failure
//! on one of those is quick to find and to shrink.

use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use itertools::{Itertools, chain};
use judge_stress::Test;

use super::conclude::conclude_failure;
use super::confirm::{Company, Excuse, confirm};
use super::findings::Findings;
use super::forms::Form;
use super::luck::find_lucky_pass;
use super::outcome::Outcome;
use super::side_by_side::side_by_side;
use crate::judge::{Solution, Stop};
use crate::process::Run;
use crate::{interrupt, progress};

/// Without `--tests`, there are so many random tests, or as many as start within this time.
pub(crate) const RANDOM_TESTS: usize = 1_200;
pub(crate) const RANDOM_TIME: Duration = Duration::from_millis(3_500);

/// So many small tests are tried in each untidy form, after the samples.
const FORM_TESTS: usize = 2;
/// A doubted test is run again so often, or for so long. A failure in one run of 60 then shows 19
/// times of 20.
const DOUBT_RUNS: usize = 180;
const DOUBT_TIME: Duration = Duration::from_secs(10);
/// So many runs are held at once, at most.
const BATCH: NonZeroUsize = NonZeroUsize::new(256).unwrap();

pub(crate) struct Search<'a> {
    solution: &'a Solution,
    jobs: NonZeroUsize,
    findings: Findings,
    /// For the sanitizers. Random tests are kept only while there are few.
    passed: Vec<Test>,
    progress: ProgressBar,
}

impl<'a> Search<'a> {
    pub(crate) fn new(solution: &'a Solution, jobs: Option<NonZeroUsize>) -> Self {
        let progress = progress::show("testing {spinner} {pos} done, now {wide_msg}");
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let jobs = jobs.unwrap_or(cores).min(BATCH);
        Self { solution, jobs, findings: Findings::default(), passed: Vec::new(), progress }
    }

    /// Tries the user's own `tests`.
    pub(crate) fn among(mut self, tests: Vec<Test>) -> (Outcome, Findings) {
        let tests = tests.into_iter().sorted_by_key(Test::is_unconfirmed);
        let stop = self.try_alone(tests).and_then(|()| self.try_doubted()).err();
        self.conclude(stop)
    }

    /// Tries our tests, with so many random ones if there is a `count`.
    pub(crate) fn with_seed(mut self, seed: u64, count: Option<usize>) -> (Outcome, Findings) {
        let stop = self.try_stages(seed, count).err();
        self.conclude(stop)
    }

    fn try_stages(&mut self, seed: u64, count: Option<usize>) -> Result<(), Stop> {
        let problem = self.solution.problem;
        self.try_alone(problem.samples())?;

        let mut wanted = 0..count.unwrap_or(RANDOM_TESTS);
        let start = Instant::now();
        let has_time = |_: &Test| count.is_some() || start.elapsed() < RANDOM_TIME;
        let random = problem.random_tests(seed).take_while(has_time).zip(&mut wanted);
        let random = random.map(|(test, _)| test);
        // These come last, so that a plain mistake is found first.
        let mut unconfirmed_random = Vec::new();
        let mut unconfirmed_fixed = Vec::new();
        self.try_side_by_side(without_readings(random, &mut unconfirmed_random))?;
        self.findings.random_skipped = wanted.len();
        self.try_alone(without_readings(problem.fixed_tests(), &mut unconfirmed_fixed))?;
        self.try_alone(unconfirmed_fixed)?;
        self.try_side_by_side(unconfirmed_random.into_iter())?;
        self.try_doubted()?;

        let for_forms = chain(problem.samples(), problem.small_tests(seed).take(FORM_TESTS));
        let tidy = for_forms.map(|test| problem.tidied(&test)).collect_vec();
        Form::ALL.into_iter().try_for_each(|form| self.try_form(form, &tidy))
    }

    /// One at a time, so that their time and memory are fair.
    fn try_alone(&mut self, tests: impl IntoIterator<Item = Test>) -> Result<(), Stop> {
        for test in tests {
            let run = self.confirm(self.judge(&test), Company::Alone)?;
            self.findings.add_pass(&test, &run);
            self.keep_for_sanitizers(test);
        }
        Ok(())
    }

    fn try_side_by_side(&mut self, tests: impl Iterator<Item = Test> + Send) -> Result<(), Stop> {
        let mut tests = tests.fuse().peekable();
        while tests.peek().is_some() {
            for (test, first, company) in self.run_batch(tests.by_ref().take(BATCH.get())) {
                let run = self.confirm(first, company)?;
                self.findings.add_pass(&test, &run);
                if self.passed.len() < RANDOM_TESTS {
                    self.keep_for_sanitizers(test);
                }
            }
        }
        Ok(())
    }

    fn keep_for_sanitizers(&mut self, test: Test) {
        if self.solution.program.sanitizable().is_some() {
            self.passed.push(test);
        }
    }

    /// Gives a rare failure its chance to recur, however late in the search it came.
    fn try_doubted(&mut self) -> Result<(), Stop> {
        let Some(doubt) = self.findings.doubts.first() else { return Ok(()) };
        let test = doubt.failure.test.clone();
        let start = Instant::now();
        for _ in (0..DOUBT_RUNS).take_while(|_| start.elapsed() < DOUBT_TIME) {
            self.confirm(self.judge(&test), Company::Alone)?;
        }
        Ok(())
    }

    /// A failure that is due to the form is only noted, since the input is not legal.
    fn try_form(&mut self, form: Form, tidy: &[Test]) -> Result<(), Stop> {
        let problem = self.solution.problem;
        let in_form = |test: &Test| Test { input: form.apply_to(&test.input), ..test.clone() };
        for (_, first, company) in self.run_batch(tidy.iter().map(in_form)) {
            match self.confirm(first, company) {
                Ok(_) => {}
                Err(Stop::Failed(failure)) if problem.validate(&failure.test.input).is_err() => {
                    self.findings.failed_forms.push((form, *failure));
                    break;
                }
                Err(other) => return Err(other),
            }
        }
        Ok(())
    }

    /// There is just one, once runs may have been in each other's way.
    fn jobs(&self) -> NonZeroUsize {
        let may_collide =
            self.findings.doubts.iter().any(|doubt| doubt.excuse == Excuse::SideBySide);
        if may_collide { NonZeroUsize::MIN } else { self.jobs }
    }

    /// Errors come last, so that one does not lose the failure of another run.
    fn run_batch(
        &self,
        tests: impl Iterator<Item = Test> + Send,
    ) -> Vec<(Test, Result<Run, Stop>, Company)> {
        let jobs = self.jobs();
        let company = if jobs.get() == 1 { Company::Alone } else { Company::SideBySide };
        let mut results = side_by_side(tests, jobs, |test| self.judge(test));
        results.sort_by_key(|(_, result)| matches!(result, Err(Stop::Error(_))));
        results.into_iter().map(|(test, result)| (test, result, company)).collect()
    }

    fn judge(&self, test: &Test) -> Result<Run, Stop> {
        self.progress.set_message(test.name.clone());
        self.solution.judge(test).inspect(|_| self.progress.inc(1))
    }

    fn confirm(&mut self, first: Result<Run, Stop>, company: Company) -> Result<Run, Stop> {
        confirm(self.solution, first, company, &mut self.findings.doubts)
    }

    fn conclude(self, stop: Option<Stop>) -> (Outcome, Findings) {
        let jobs = self.jobs();
        let Self { solution, mut findings, passed, progress, .. } = self;
        drop(progress);
        let outcome = match stop {
            None => {
                let lucky = find_lucky_pass(solution, &passed, jobs);
                findings.is_cut_short =
                    solution.program.sanitizable().is_some() && interrupt::has_come();
                Outcome::Passed(lucky.map(Box::new))
            }
            Some(Stop::Failed(failure)) => conclude_failure(solution, *failure, &mut findings),
            Some(Stop::Error(error)) => Outcome::Error(error),
        };
        (outcome, findings)
    }
}

/// The `tests` that rest on no unconfirmed reading. The `others` are put aside.
fn without_readings(
    tests: impl Iterator<Item = Test>,
    others: &mut Vec<Test>,
) -> impl Iterator<Item = Test> {
    tests.filter_map(|test| {
        if test.is_unconfirmed() {
            others.push(test);
            return None;
        }
        Some(test)
    })
}
