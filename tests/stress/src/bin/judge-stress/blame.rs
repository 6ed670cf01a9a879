//! Makes sure of a failure before the solution is blamed for it.

use crate::error::Error;
use crate::judge::{Fault, Solution, Trial};
use crate::layout::tidy;

pub(crate) enum Outcome {
    Passed(Trial),
    Failed(Blame),
}

/// A trial that counts against the solution.
pub(crate) struct Blame {
    pub(crate) trial: Trial,
    pub(crate) fault: Fault,
    pub(crate) cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// What the input says.
    Content,
    /// How the input is laid out: the solution passes its tidy form.
    Layout,
    /// Something else: the same input gave another result.
    Chance,
}

/// If `trial` failed, runs it again, and then in tidy form if it is not.
pub(crate) fn examine(solution: &Solution, trial: Trial) -> Result<Outcome, Error> {
    let blame = match confirm(solution, trial)? {
        Outcome::Failed(blame) if blame.cause == Cause::Content => blame,
        other => return Ok(other),
    };
    let task = &blame.trial.task;
    let tidy_input = tidy(&task.input);
    if tidy_input == task.input {
        return Ok(Outcome::Failed(blame));
    }
    let tidy_trial = solution.run(task.laid_out_as(tidy_input))?;
    Ok(match confirm(solution, tidy_trial)? {
        Outcome::Passed(_) => Outcome::Failed(Blame { cause: Cause::Layout, ..blame }),
        failed @ Outcome::Failed(_) => failed,
    })
}

fn confirm(solution: &Solution, first: Trial) -> Result<Outcome, Error> {
    let Some(fault) = first.fault else { return Ok(Outcome::Passed(first)) };
    let second = solution.run(first.task.clone())?;
    if !fault.is_time_out() {
        let cause = if second.fault == first.fault { Cause::Content } else { Cause::Chance };
        return Ok(Outcome::Failed(Blame { trial: first, fault, cause }));
    }
    match second.fault {
        Some(fault) if fault.is_time_out() => {
            Ok(Outcome::Failed(Blame { trial: second, fault, cause: Cause::Content }))
        }
        // The first run stalled, perhaps for a busy machine, and does not count.
        _ => confirm(solution, second),
    }
}
