//! Tries a solution on test after test, those that find most first, until one fails.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};
use std::{io, thread};

use indicatif::ProgressBar;
use itertools::Itertools;

use super::blame::{Blame, Company, Doubt, Excuse, Outcome, examine};
use super::findings::{Conclusion, Findings};
use super::random::{self, Kind, ROUND};
use super::shrink::shrink;
use super::side_by_side::side_by_side;
use crate::error::Error;
use crate::judge::{Solution, Trial};
use crate::layout::{Form, is_tidy, tidy};
use crate::problems::profile;
use crate::process::ulimit;
use crate::progress;
use crate::source::Build;
use crate::task::Task;

/// So many small and medium tests come before the worst cases.
const FIRST_SMALL: usize = 150;
const FIRST_MEDIUM: usize = 20;

// Without `--tests`, each stage of random tests ends when they have taken this long in all.
const FIRST_SMALL_END: Duration = Duration::from_secs(9);
const FIRST_MEDIUM_END: Duration = Duration::from_secs(12);
const CONFIRMED_END: Duration = Duration::from_secs(17);
const RANDOM_END: Duration = Duration::from_secs(20);

/// So many small tests are tried in each untidy form, after the samples.
const FORM_TESTS: usize = 2;
/// A doubted test is run again so often, or for so long. A failure in one run of 60 then shows 19
/// times of 20.
const RERUNS: usize = 180;
const RERUN_TIME: Duration = Duration::from_secs(10);
/// So many trials are held at once, at most.
const BATCH: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// Each stage returns a [`Conclusion`] as its error if the search is over.
pub(crate) struct Search<'a> {
    solution: &'a Solution,
    jobs: NonZeroUsize,
    /// How long the random tests have taken. It is `None` if that does not matter.
    random_time: Option<Duration>,
    findings: Findings,
    progress: ProgressBar,
}

/// Runs that were started together. An error in one does not lose the failure of another.
struct Batch {
    trials: Vec<Trial>,
    company: Company,
    error: Option<Error>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(solution: &'a Solution, jobs: Option<NonZeroUsize>) -> Self {
        let progress = progress::show("testing {spinner} {pos} done, now {wide_msg}");
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let jobs = jobs.unwrap_or(cores).min(BATCH);
        Self { solution, jobs, random_time: None, findings: Findings::default(), progress }
    }

    /// Tries the user's own `tasks`.
    pub(crate) fn among(mut self, mut tasks: Vec<Task>) -> Findings {
        tasks.sort_by_key(Task::is_unconfirmed);
        let outcome = self.try_alone(tasks).and_then(|()| self.try_doubted());
        self.conclude(outcome)
    }

    /// Tries our tests. With no `count` of random ones, it runs those of a round that fit the time.
    pub(crate) fn with_seed(mut self, seed: u64, count: Option<usize>) -> Findings {
        self.random_time = count.is_none().then_some(Duration::ZERO);
        let outcome = self.try_stages(seed, count.unwrap_or(ROUND));
        self.conclude(outcome)
    }

    fn try_stages(&mut self, seed: u64, count: usize) -> Result<(), Conclusion> {
        let problem = self.solution.problem;
        let samples = profile(problem).samples().map(|test| Task::new(problem, test)).collect_vec();
        self.try_alone(samples.clone())?;

        let mut random = random::tests(problem, seed).take(count);
        let mut first_round = random.by_ref().take(ROUND).collect_vec();
        let small = take_out(&mut first_round, Kind::Small, FIRST_SMALL);
        let medium = take_out(&mut first_round, Kind::Medium, FIRST_MEDIUM);
        let mut unconfirmed = take_out(&mut first_round, Kind::Unconfirmed, ROUND);
        let for_forms = samples.iter().chain(small.iter().take(FORM_TESTS)).cloned().collect_vec();
        self.try_random(small, FIRST_SMALL_END)?;
        self.try_random(medium, FIRST_MEDIUM_END)?;

        let worst_cases =
            problem.worst_cases().iter().map(|case| Task::of_worst_case(problem, case, seed));
        let (unconfirmed_worst, other_worst) = worst_cases.partition(Task::is_unconfirmed);
        self.try_alone(other_worst)?;

        let end = if unconfirmed.is_empty() { RANDOM_END } else { CONFIRMED_END };
        let rest = first_round.into_iter().chain(random).filter_map(|(kind, task)| {
            if kind != Kind::Unconfirmed {
                return Some(task);
            }
            unconfirmed.push(task);
            None
        });
        self.try_random(rest, end)?;
        self.try_random(unconfirmed, RANDOM_END)?;
        self.try_alone(unconfirmed_worst)?;

        self.findings.random_skipped = count - self.findings.random_passed;
        self.try_doubted()?;
        Form::ALL.into_iter().try_for_each(|form| self.try_form(form, &for_forms))
    }

    /// One at a time, so that their time and memory are fair.
    fn try_alone(&mut self, tasks: Vec<Task>) -> Result<(), Conclusion> {
        for task in tasks {
            let trial = self.run(task)?;
            self.count_pass(trial, Company::Alone)?;
        }
        Ok(())
    }

    /// Side by side, until the time for random tests reaches `end`. The first is run in any case.
    fn try_random(
        &mut self,
        tasks: impl IntoIterator<Item = Task, IntoIter: Send>,
        end: Duration,
    ) -> Result<(), Conclusion> {
        let start = Instant::now();
        let earlier = self.random_time;
        let time_in_all = || earlier.map(|earlier| earlier + start.elapsed());
        let has_time = || time_in_all().is_none_or(|time| time < end);
        let mut tasks = tasks.into_iter();
        let mut tasks = tasks.next().into_iter().chain(tasks.take_while(|_| has_time()));
        loop {
            let batch = self.run_batch(tasks.by_ref().take(BATCH.get()));
            if batch.trials.is_empty() && batch.error.is_none() {
                break;
            }
            for trial in batch.trials {
                self.count_pass(trial, batch.company)?;
                self.findings.random_passed += 1;
            }
            batch.error.map_or(Ok(()), Err)?;
        }
        self.random_time = time_in_all();
        Ok(())
    }

    /// Gives a rare failure its chance to recur, however late in the search it came.
    fn try_doubted(&mut self) -> Result<(), Conclusion> {
        let Some(doubt) = self.findings.doubts.first() else { return Ok(()) };
        let task = doubt.blame.trial.task.clone();
        let start = Instant::now();
        for _ in (0..RERUNS).take_while(|_| start.elapsed() < RERUN_TIME) {
            let trial = self.run(task.clone())?;
            self.require_pass(trial, Company::Alone)?;
        }
        Ok(())
    }

    /// A failure that is due to the form is only noted, since the input is not legal.
    fn try_form(&mut self, form: Form, tasks: &[Task]) -> Result<(), Conclusion> {
        let problem = self.solution.problem;
        let in_form = |task: &Task| task.laid_out_as(form.apply_to(&tidy(problem, &task.input)));
        let batch = self.run_batch(tasks.iter().map(in_form));
        for trial in batch.trials {
            match self.require_pass(trial, batch.company) {
                Ok(_) => {}
                Err(Conclusion::Failed(blame)) if !is_tidy(problem, &blame.trial.task.input) => {
                    self.findings.failed_forms.push((form, *blame));
                    break;
                }
                Err(other) => return Err(other),
            }
        }
        Ok(batch.error.map_or(Ok(()), Err)?)
    }

    /// With one job, once runs may have been in each other's way.
    fn run_batch(&self, tasks: impl Iterator<Item = Task> + Send) -> Batch {
        let may_collide =
            self.findings.doubts.iter().any(|doubt| doubt.excuse == Excuse::SideBySide);
        let jobs = if may_collide { NonZeroUsize::MIN } else { self.jobs };
        let results = side_by_side(tasks, jobs, |task| self.run(task));
        let (trials, errors): (_, Vec<_>) = results.into_iter().partition_result();
        let company = if jobs.get() == 1 { Company::Alone } else { Company::SideBySide };
        Batch { trials, company, error: errors.into_iter().next() }
    }

    fn run(&self, task: Task) -> Result<Trial, Error> {
        self.progress.set_message(task.name.clone());
        self.solution.run(task).inspect(|_| self.progress.inc(1))
    }

    fn count_pass(&mut self, trial: Trial, company: Company) -> Result<(), Conclusion> {
        let trial = self.require_pass(trial, company)?;
        self.findings.add_pass(&trial);
        Ok(())
    }

    fn require_pass(&mut self, trial: Trial, company: Company) -> Result<Trial, Conclusion> {
        match examine(self.solution, trial, company, &mut self.findings.doubts)? {
            Outcome::Passed(trial) => Ok(trial),
            Outcome::Failed(blame) => Err(Conclusion::Failed(Box::new(blame))),
        }
    }

    fn conclude(self, outcome: Result<(), Conclusion>) -> Findings {
        let Self { solution, mut findings, progress, .. } = self;
        drop(progress);
        findings.conclusion = match outcome {
            Ok(()) => Conclusion::Passed,
            Err(Conclusion::Failed(blame)) => conclude_failure(solution, *blame, &mut findings),
            Err(conclusion) => conclusion,
        };
        findings
    }
}

/// It is no verdict if the shell's limits or the tools may be the cause.
fn conclude_failure(solution: &Solution, blame: Blame, findings: &mut Findings) -> Conclusion {
    let run = &blame.trial.run;
    if let Some(excuse) = ulimit::excuse(run) {
        findings.doubts.insert(0, Doubt { blame, excuse: Excuse::Ulimit });
        return Conclusion::Error(io::Error::other(excuse).into());
    }
    if findings.passed == 0
        && let Some(Err(error)) = solution.program.build().map(Build::require_working_tools)
        && !matches!(error, Error::Interrupted)
    {
        return Conclusion::Error(error);
    }
    findings.has_printed |= !run.stdout.is_empty();
    let smaller = shrink(solution, &blame);
    findings.is_shrunk = smaller.is_some();
    Conclusion::Failed(Box::new(smaller.unwrap_or(blame)))
}

/// Removes the first `most` tasks of one `kind`.
fn take_out(tasks: &mut Vec<(Kind, Task)>, kind: Kind, most: usize) -> Vec<Task> {
    tasks.extract_if(.., |(other, _)| *other == kind).take(most).map(|(_, task)| task).collect()
}
