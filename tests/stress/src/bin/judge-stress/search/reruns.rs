//! Runs a failing input a few more times, since its result may vary.

use std::time::{Duration, Instant};

use crate::error::Error;
use crate::judge::{Failure, Fault, Solution, Stop};
use crate::limits::Limits;
use crate::process::Run;

/// An input is run again so often, or for so long.
const RERUNS: usize = 12;
const RERUN_TIME: Duration = Duration::from_secs(1);

/// Whether the input of `failure` passes on a rerun.
pub(super) fn also_passes(solution: &Solution, failure: &Failure) -> bool {
    reruns(solution, failure).any(|result| result.is_ok())
}

/// The first rerun that fails in the same way as `failure`.
pub(super) fn recurrence(solution: &Solution, failure: &Failure) -> Result<Option<Failure>, Error> {
    for result in reruns(solution, failure) {
        match result {
            Err(Stop::Failed(again)) if again.fault.is_like(&failure.fault) => {
                return Ok(Some(*again));
            }
            Ok(_) | Err(Stop::Failed(_)) => {}
            Err(Stop::Error(error)) => return Err(error),
        }
    }
    Ok(None)
}

fn reruns(solution: &Solution, failure: &Failure) -> impl Iterator<Item = Result<Run, Stop>> {
    let Failure { test, run, fault, .. } = failure;
    let limits = Limits { cpu_time: run.limits.cpu_time.min(RERUN_TIME), ..run.limits };
    let start = Instant::now();
    let has_time = move || start.elapsed() + run.clock_time < RERUN_TIME;
    turns(fault, has_time).map(move |_| solution.judge_within(test, limits))
}

/// One for each rerun. There are none after a fault of time, memory or output.
fn turns(fault: &Fault, has_time: impl Fn() -> bool) -> impl Iterator<Item = usize> {
    let count = if matches!(fault, Fault::Over(_)) { 0 } else { RERUNS };
    (0..count).take_while(move |_| has_time())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Status;

    #[test]
    fn there_are_twelve_reruns_if_there_is_time() {
        let crash = Fault::Crash(Status::Exit(1));
        assert_eq!(turns(&crash, || true).count(), 12);
        assert_eq!(turns(&crash, || false).count(), 0);
    }
}
