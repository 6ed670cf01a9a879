//! Makes a failing input smaller, for as long as it stays legal and fails in the same way.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use bstr::ByteSlice;
use indicatif::ProgressBar;
use itertools::Itertools;
use judge_stress::{Row, Test};

use super::reruns::recurrence;
use crate::error::Error;
use crate::judge::{Cause, Failure, Solution, Stop};
use crate::progress;

pub(crate) const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// The slower steps are for inputs of up to so many rows.
const FEW_ROWS: usize = 200;
/// While a time-out is shrunk, the time limit is divided by this, so that more steps fit.
const HURRY: u32 = 4;

/// A step says whether it has made the input smaller, or breaks off the shrinking.
type Step = ControlFlow<Ending, bool>;
/// The smaller failure to report and what has ended the shrinking, or else why the original stands.
type Offer = Result<(Failure, Ending), Shrinking>;

/// What has ended the shrinking.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    /// No step makes the input any smaller.
    Complete,
    OutOfTime,
    Interrupted,
    /// The solution could not be run.
    Trouble,
}

impl From<&Error> for Ending {
    fn from(error: &Error) -> Self {
        if matches!(error, Error::Interrupted) { Self::Interrupted } else { Self::Trouble }
    }
}

/// What came of it.
pub(crate) enum Shrinking {
    /// Or only in a hurry, which has shown nothing.
    NotTried,
    /// No smaller input has failed under the full limits.
    Fruitless(Ending),
    /// The smaller input did not fail in the same way again, so the original stands.
    Undone(Ending),
    Done {
        original: Box<Failure>,
        ending: Ending,
    },
}

struct Shrinker<'a> {
    solution: &'a Solution,
    progress: ProgressBar,
    deadline: Instant,
    original: &'a Failure,
    /// The smallest test so far that has the same fault, and the parts of its input.
    best: Test,
    rows: Vec<Row>,
    /// The failure on that test, unless it is the original or was run in a hurry.
    proof: Option<Failure>,
    /// The hashes of the inputs that have been tried.
    tried: HashSet<u64>,
    hasher: RandomState,
}

/// Ctrl-C, or any trouble in running the solution, ends this early with the best that is proven.
pub(super) fn shrink(solution: &Solution, original: Failure) -> (Failure, Shrinking) {
    let Failure { test, fault, cause, .. } = &original;
    if *cause != Cause::Content || fault.is_overload() && test.is_large() {
        return (original, Shrinking::NotTried);
    }
    let mut shrinker = Shrinker {
        solution,
        progress: progress::show("shrinking {spinner} {wide_msg}"),
        deadline: Instant::now() + SHRINKING_TIME,
        original: &original,
        best: test.clone(),
        rows: (solution.problem.rows)(&test.input).expect("a test can be read"),
        proof: None,
        tried: HashSet::new(),
        hasher: RandomState::new(),
    };
    let original_rows = shrinker.rows.len();
    let ending = loop {
        match shrinker.round() {
            Continue(true) => {}
            Continue(false) => break Ending::Complete,
            Break(ending) => break ending,
        }
    };

    if shrinker.rows.len() == original_rows && shrinker.best.input.len() == test.input.len() {
        return (original, Shrinking::Fruitless(ending));
    }
    match shrinker.confirm(ending) {
        Ok((smaller, ending)) => (smaller, Shrinking::Done { original: original.into(), ending }),
        Err(shrinking) => (original, shrinking),
    }
}

impl Shrinker<'_> {
    /// The cheap steps first, and a slower one only when those are stuck.
    fn round(&mut self) -> Step {
        if self.drop_runs()? | self.rename_all()? {
            return Continue(true);
        }
        Continue(
            self.rows.len() <= FEW_ROWS
                && (self.drop_related()? || self.rename_each()? || self.drop_two()?),
        )
    }

    /// Drops runs of rows: halves first, and in the end single rows.
    fn drop_runs(&mut self) -> Step {
        let mut len = self.rows.len();
        let mut has_shrunk = false;
        while len > 1 {
            len = len.min(self.rows.len()).div_ceil(2).max(1);
            let mut end = self.rows.len();
            while end > 0 {
                let run = end.saturating_sub(len)..end;
                has_shrunk |= self.try_without(|nth, _| run.contains(&nth))?;
                end = run.start.min(self.rows.len());
            }
        }
        Continue(has_shrunk)
    }

    /// Drops a whole case or contest, or every row with one name.
    fn drop_related(&mut self) -> Step {
        let mut has_shrunk = false;
        for group in self.rows.iter().filter_map(|row| row.group).unique().sorted().rev() {
            has_shrunk |= self.try_without(|_, row| row.group == Some(group))?;
        }
        for name in self.names() {
            has_shrunk |= self.try_without(|_, row| row.names.contains(&name))?;
        }
        Continue(has_shrunk)
    }

    /// Drops two rows at once. One seat fewer, say, may need one rival fewer.
    fn drop_two(&mut self) -> Step {
        for [first, second] in (0..self.rows.len()).array_combinations() {
            if self.try_without(|nth, _| nth == first || nth == second)? {
                return Continue(true);
            }
        }
        Continue(false)
    }

    /// Gives all names the shortest ones there are, in the same order.
    fn rename_all(&mut self) -> Step {
        let names = self.names();
        let short_names = self.solution.problem.short_names(names.len());
        self.try_renamed(&names.into_iter().zip(short_names).collect())
    }

    /// Shortens one name at a time. It may become the same as another.
    fn rename_each(&mut self) -> Step {
        let names = self.names();
        let short_names = self.solution.problem.short_names(names.len() + 1);
        let unused = short_names.into_iter().find(|short| !names.contains(short));
        let mut has_shrunk = false;
        for name in &names {
            let half = name.len() / 2;
            let parts = [&name[..half], &name[..name.len() - 1], &name[half..], &name[1..]];
            // Half a character would be legal, but hard to read.
            let parts = parts.into_iter().filter(|part| !part.is_empty() && part.is_utf8());
            let new_names = unused.clone().into_iter().chain(parts.map(<[u8]>::to_vec));
            for shorter in new_names.filter(|new_name| new_name.len() < name.len()) {
                if self.try_renamed(&HashMap::from([(name.clone(), shorter)]))? {
                    has_shrunk = true;
                    break;
                }
            }
        }
        Continue(has_shrunk)
    }

    /// Runs the best test again, since it has failed only once, and perhaps only for the hurry.
    fn confirm(self, ending: Ending) -> Offer {
        match self.solution.judge(&self.best) {
            Err(Stop::Failed(again)) if self.has_same_fault(&again) => {
                Ok((self.told_apart().unwrap_or(*again), ending))
            }
            // The machine may have stalled.
            Err(Stop::Failed(other)) if other.fault.is_time_out() => self.offer_proof(ending),
            Ok(_) | Err(Stop::Failed(_)) => self.offer_if_it_recurs(ending),
            Err(Stop::Error(error)) => self.offer_proof(Ending::from(&error)),
        }
    }

    /// The confirming run has shown nothing, so the one before it has to do.
    fn offer_proof(self, ending: Ending) -> Offer {
        let proof = self.proof.ok_or(Shrinking::Fruitless(ending))?;
        Ok((proof, ending))
    }

    /// The confirming run has had another result, so the failure may come by chance.
    fn offer_if_it_recurs(&self, ending: Ending) -> Offer {
        let proof = self.proof.as_ref().ok_or(Shrinking::NotTried)?;
        match recurrence(self.solution, proof) {
            Ok(Some(again)) => {
                let smaller = self.told_apart().unwrap_or(again);
                Ok((Failure { cause: Cause::Chance, ..smaller }, ending))
            }
            Ok(None) => Err(Shrinking::Undone(ending)),
            Err(error) => Err(Shrinking::Undone(Ending::from(&error))),
        }
    }

    /// The failure on the best test with names that are easier to follow, if it survives them. They may
    /// be longer, but must leave the input shorter than the original.
    fn told_apart(&self) -> Option<Failure> {
        // One stall on the new names would replace an input that always times out.
        if self.original.fault.is_time_out() {
            return None;
        }
        let problem = self.solution.problem;
        let tell_apart = problem.tell_apart.filter(|_| self.rows.len() <= FEW_ROWS)?;
        let mut rows = self.rows.clone();
        tell_apart(&mut rows);
        let input = problem.input(&rows.iter().collect_vec())?;
        if input == self.best.input || input.len() >= self.original.test.input.len() {
            return None;
        }
        match self.solution.judge(&problem.test(self.best.name.clone(), input)) {
            Err(Stop::Failed(failure)) if self.has_same_fault(&failure) => Some(*failure),
            _ => None,
        }
    }

    fn has_same_fault(&self, failure: &Failure) -> bool {
        failure.fault.is_like(&self.original.fault)
    }

    fn names(&self) -> Vec<Vec<u8>> {
        self.rows.iter().flat_map(|row| &row.names).sorted().dedup().cloned().collect()
    }

    fn try_without(&mut self, is_dropped: impl Fn(usize, &Row) -> bool) -> Step {
        let rows = self.rows.iter().enumerate().filter(|&(nth, row)| !is_dropped(nth, row));
        self.try_input(self.solution.problem.input(&rows.map(|(_, row)| row).collect_vec()))
    }

    fn try_renamed(&mut self, new_names: &HashMap<Vec<u8>, Vec<u8>>) -> Step {
        let mut rows = self.rows.clone();
        for name in rows.iter_mut().flat_map(|row| &mut row.names) {
            *name = new_names.get(name).unwrap_or(name).clone();
        }
        self.try_input(self.solution.problem.input(&rows.iter().collect_vec()))
    }

    fn try_input(&mut self, input: Option<Vec<u8>>) -> Step {
        if Instant::now() > self.deadline {
            return Break(Ending::OutOfTime);
        }
        let Some(input) = input.filter(|input| self.is_worth_trying(input)) else {
            return Continue(false);
        };
        let problem = self.solution.problem;
        let test = problem.test(self.best.name.clone(), input);
        if !self.best.is_unconfirmed() && test.is_unconfirmed() {
            return Continue(false);
        }
        let mut limits = self.solution.limits(&test);
        let is_hurried = self.original.fault.is_time_out();
        if is_hurried {
            limits.cpu_time /= HURRY;
        }
        let failure = match self.solution.judge_within(&test, limits) {
            Err(Stop::Failed(failure)) if self.has_same_fault(&failure) => failure,
            Ok(_) | Err(Stop::Failed(_)) => return Continue(false),
            Err(Stop::Error(error)) => return Break(Ending::from(&error)),
        };
        self.progress.set_message(format!("down to {} lines", test.input.lines().count()));
        self.rows = (problem.rows)(&test.input).expect("a test can be read");
        self.proof = (!is_hurried).then_some(*failure);
        self.best = test;
        Continue(true)
    }

    /// It also notes `input` as tried.
    fn is_worth_trying(&mut self, input: &[u8]) -> bool {
        input.len() <= self.best.input.len()
            && input != self.best.input
            && self.tried.insert(self.hasher.hash_one(input))
    }
}
