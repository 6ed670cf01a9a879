//! Looks for a bug that has passed by luck, by running the sanitizers on tests that have passed.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use itertools::{Itertools, chain};
use judge_stress::{Problem, Test};

use super::side_by_side::side_by_side;
use crate::judge::{Solution, words};
use crate::limits::Limits;
use crate::progress;
use crate::source::{Bug, Commands, Sanitized};

/// For the runs, unless a late build leaves less of the wait. One with `<bits/stdc++.h>` can take 3 s.
const TIME: Duration = Duration::from_secs(2);
const WAIT: Duration = Duration::from_millis(4_300);
/// The CPU time that the first two tests get, however slow the build or busy the machine.
const LEAST_TIME: Duration = Duration::from_secs(1);

/// A bug on a test that the judge's build has passed.
pub(crate) struct LuckyPass {
    pub(crate) test: Test,
    pub(crate) bug: Bug,
    /// Those that show it.
    pub(crate) commands: Commands,
}

pub(super) fn find_lucky_pass(
    solution: &Solution,
    passed: &[Test],
    jobs: NonZeroUsize,
) -> Option<LuckyPass> {
    let build = solution.program.sanitizable()?;
    let _progress = progress::show("looking for memory bugs {spinner}");
    let start = Instant::now();
    let build_late = || Sanitized::for_pass(&build.source, &build.recipe);
    let sanitized = solution.sanitized.get_or_init(build_late).as_ref()?;
    let deadline = (Instant::now() + TIME).min(start + WAIT);
    let time_left = || deadline.checked_duration_since(Instant::now());

    let extremes = [with_longest_names(passed)?, with_largest_counts(solution.problem, passed)?];
    // The fixed tests aim at the bounds, so they come before the random ones.
    let others = (0..passed.len()).filter(|nth| !extremes.contains(nth));
    let others = others.sorted_by_key(|&nth| passed[nth].purpose.is_none());
    let first_time = time_left().unwrap_or_default().max(LEAST_TIME);
    let turns = chain(
        extremes.into_iter().dedup().map(|nth| (&passed[nth], first_time)),
        others.map_while(|nth| Some((&passed[nth], time_left()?))),
    );
    let results = side_by_side(turns, jobs, |turn| {
        let &(test, cpu_time) = turn;
        let limits = Limits { cpu_time, ..solution.limits(test) };
        sanitized.find_bug(&test.input, limits, None).map_or(Ok(()), Err)
    });
    let (test, bug) =
        results.into_iter().find_map(|((test, _), result)| Some((test, result.err()?)))?;
    Some(LuckyPass { test: test.clone(), commands: sanitized.commands(&bug), bug })
}

/// If it can, it takes one that is quick to run. With the most such names, they stand in every role.
fn with_longest_names(tests: &[Test]) -> Option<usize> {
    let longest = tests.iter().flat_map(|test| words(&test.input)).map(<[u8]>::len).max()?;
    first_best(tests, |test| {
        let count = words(&test.input).filter(|word| word.len() == longest).count();
        (count > 0, !test.is_unconfirmed(), !test.is_large(), count)
    })
}

fn with_largest_counts(problem: &Problem, tests: &[Test]) -> Option<usize> {
    first_best(tests, |test| (problem.size)(&test.input).expect("a test can be read"))
}

/// The first, since those that rest on an unconfirmed reading come last.
fn first_best<T: Ord>(tests: &[Test], merit: impl Fn(&Test) -> T) -> Option<usize> {
    tests.iter().map(|test| Reverse(merit(test))).position_min()
}
