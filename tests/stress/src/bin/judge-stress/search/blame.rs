//! Makes sure of a failure before the solution is blamed for it.
//!
//! A failure is run again, alone, and stands if it recurs. If not, it stands all the same, unless it
//! has an [`Excuse`]. Then it is a [`Doubt`], and the second run takes its place. An excuse is good
//! only once, so that a rare failure cannot hide behind it: the search goes on with one job, or the
//! next time-out counts.

use crate::error::Error;
use crate::judge::{Fault, Solution, Trial};
use crate::layout::tidy;

pub(super) enum Outcome {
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

/// A failure that may have been our doing or the machine's.
pub(crate) struct Doubt {
    pub(crate) blame: Blame,
    pub(crate) excuse: Excuse,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Excuse {
    /// Other runs may have been in its way.
    SideBySide,
    /// The machine may have stalled, or been slow to load the program.
    FirstTimeOut,
    /// A limit of the user's shell may have stopped it. That ends the search.
    Ulimit,
}

/// Whether other runs went on at the same time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Company {
    Alone,
    SideBySide,
}

/// If `trial` failed, runs it again, and then in tidy form if it is not.
///
/// An error loses no failure: one that has no excuse is returned, and any other is among the `doubts`.
pub(super) fn examine(
    solution: &Solution,
    trial: Trial,
    company: Company,
    doubts: &mut Vec<Doubt>,
) -> Result<Outcome, Error> {
    let blame = match confirm(solution, trial, company, doubts)? {
        Outcome::Failed(blame) if blame.cause == Cause::Content => blame,
        other => return Ok(other),
    };
    let task = &blame.trial.task;
    let tidy_input = tidy(solution.problem, &task.input);
    if tidy_input == task.input {
        return Ok(Outcome::Failed(blame));
    }
    let tidy_trial = solution.run(task.laid_out_as(tidy_input));
    Ok(match tidy_trial.and_then(|trial| confirm(solution, trial, Company::Alone, doubts)) {
        Ok(Outcome::Passed(_)) => Outcome::Failed(Blame { cause: Cause::Layout, ..blame }),
        Ok(failed @ Outcome::Failed(_)) => failed,
        Err(_) => Outcome::Failed(blame),
    })
}

fn confirm(
    solution: &Solution,
    first: Trial,
    company: Company,
    doubts: &mut Vec<Doubt>,
) -> Result<Outcome, Error> {
    let Some(fault) = first.fault else { return Ok(Outcome::Passed(first)) };
    let second = solution.run(first.task.clone());
    if let Ok(trial) = &second
        && let Some(again) = trial.fault
        && (again == fault || again.is_time_out() && fault.is_time_out())
    {
        return Ok(Outcome::Failed(Blame { trial: second?, fault: again, cause: Cause::Content }));
    }

    let cause = if second.is_ok() { Cause::Chance } else { Cause::Content };
    let blame = Blame { trial: first, fault, cause };
    let Some(excuse) = excuse(fault, company, doubts) else { return Ok(Outcome::Failed(blame)) };
    doubts.push(Doubt { blame, excuse });
    confirm(solution, second?, Company::Alone, doubts)
}

fn excuse(fault: Fault, company: Company, doubts: &[Doubt]) -> Option<Excuse> {
    let has_timed_out = doubts.iter().any(|doubt| doubt.blame.fault.is_time_out());
    match company {
        Company::SideBySide => Some(Excuse::SideBySide),
        Company::Alone if fault.is_time_out() && !has_timed_out => Some(Excuse::FirstTimeOut),
        Company::Alone => None,
    }
}
