//! Runs several tests at once, with the result of running them in order.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use itertools::Itertools;

use crate::error::Error;
use crate::judge::Trial;
use crate::task::Task;

/// Starts `tasks` in order, and no more once one has failed. Returns what came of each that was
/// started, in the same order. So the first failure among them does not depend on the number of `jobs`.
pub(super) fn side_by_side(
    tasks: impl Iterator<Item = Task> + Send,
    jobs: NonZeroUsize,
    run: impl Fn(Task) -> Result<Trial, Error> + Sync,
) -> Vec<Result<Trial, Error>> {
    let queue = Mutex::new(tasks.enumerate());
    let next_task = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let has_failed = AtomicBool::new(false);
    let work = || {
        let mut results = Vec::new();
        while !has_failed.load(Ordering::Relaxed)
            && let Some((nth, task)) = next_task()
        {
            let result = run(task);
            if !result.as_ref().is_ok_and(|trial| trial.fault.is_none()) {
                has_failed.store(true, Ordering::Relaxed);
            }
            results.push((nth, result));
        }
        results
    };

    let mut results = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let start_helper = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers = (1..jobs.get()).map_while(start_helper).collect_vec();
        let mut results = work();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|&(nth, _)| nth);
    results.into_iter().map(|(_, result)| result).collect()
}
