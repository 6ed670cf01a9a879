//! Runs several tests at once, with the result of running them in order.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use itertools::Itertools;

/// Starts `tests` in order, and no more once one has failed. Returns what came of each that was
/// started, in the same order. So the first failure among them does not depend on the number of `jobs`.
pub(super) fn side_by_side<Test: Send, Pass: Send, Stop: Send>(
    tests: impl Iterator<Item = Test> + Send,
    jobs: NonZeroUsize,
    run: impl Fn(&Test) -> Result<Pass, Stop> + Sync,
) -> Vec<(Test, Result<Pass, Stop>)> {
    let queue = Mutex::new(tests.enumerate());
    let next_test = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let has_failed = AtomicBool::new(false);
    let work = || {
        let mut results = Vec::new();
        while !has_failed.load(Ordering::Relaxed)
            && let Some((nth, test)) = next_test()
        {
            let result = run(&test);
            if result.is_err() {
                has_failed.store(true, Ordering::Relaxed);
            }
            results.push((nth, (test, result)));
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
