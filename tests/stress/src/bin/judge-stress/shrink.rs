//! Makes a failing input smaller, for as long as it stays legal and fails in the same way.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use itertools::Itertools;
use judge_stress::Row;
use politics_core::ByteSlice;

use crate::run::{Solution, Trial};

const BUDGET: Duration = Duration::from_secs(15);
/// The slower steps are for inputs of up to so many rows.
const FEW_ROWS: usize = 200;

/// A step says whether it has made the input smaller, or breaks off the shrinking.
type Step = ControlFlow<(), bool>;

struct Shrinker<'a> {
    solution: &'a Solution,
    progress: &'a ProgressBar,
    deadline: Instant,
    best: Trial,
    rows: Vec<Row>,
    /// The hashes of the inputs that have been tried.
    tried: HashSet<u64>,
    hasher: RandomState,
}

/// Ctrl-C, or any trouble in running the solution, ends this early with the best so far.
pub(crate) fn shrink(solution: &Solution, failure: Trial, progress: &ProgressBar) -> Trial {
    let Ok(rows) = solution.problem.rows(&failure.input) else { return failure };
    let (deadline, tried, hasher) = (Instant::now() + BUDGET, HashSet::new(), RandomState::new());
    let mut shrinker =
        Shrinker { solution, progress, deadline, best: failure, rows, tried, hasher };
    while shrinker.round() == Continue(true) {}
    shrinker.best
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
        let (mut len, mut has_shrunk) = (self.rows.len(), false);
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
        let (names, mut has_shrunk) = (self.names(), false);
        let unused = self
            .solution
            .problem
            .short_names(names.len() + 1)
            .into_iter()
            .find(|it| !names.contains(it));
        for name in &names {
            let (half, all) = (name.len() / 2, name.len());
            let parts = [..half, ..all - 1]
                .map(|it| &name[it])
                .into_iter()
                .chain([&name[half..], &name[1..]]);
            // Half a character would be legal, but hard to read.
            let parts = parts.filter(|it| it.is_utf8()).map(<[u8]>::to_vec);
            for shorter in unused.clone().into_iter().chain(parts).filter(|it| it.len() < all) {
                if self.try_renamed(&HashMap::from([(name.clone(), shorter)]))? {
                    has_shrunk = true;
                    break;
                }
            }
        }
        Continue(has_shrunk)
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
            return Break(());
        }
        let (problem, best) = (self.solution.problem, &self.best);
        let is_new = |input: &Vec<u8>| {
            input.len() <= best.input.len()
                && *input != best.input
                && self.tried.insert(self.hasher.hash_one(input))
        };
        let Some(input) = input.filter(is_new) else { return Continue(false) };
        let Ok(answer) = problem.answer(&input, None) else { return Break(()) };
        if best.answer.readings.is_empty() && !answer.readings.is_empty() {
            return Continue(false);
        }
        let Ok(trial) = self.solution.run(input, answer) else { return Break(()) };
        if trial.fault != best.fault {
            return Continue(false);
        }
        let Ok(rows) = problem.rows(&trial.input) else { return Break(()) };
        self.progress.set_message(format!("down to {} lines", trial.input.lines().count()));
        (self.best, self.rows) = (trial, rows);
        Continue(true)
    }
}
