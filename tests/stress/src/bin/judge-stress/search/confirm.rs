//! Makes sure of a failure before the solution is blamed for it.
//!
//! A failure is run again, alone, and stands if it recurs. If not, it stands all the same, unless it
//! has an [`Excuse`]. Then it is a [`Doubt`], and the second run takes its place. An excuse is good
//! only once, so that a rare failure cannot hide behind it: the search goes on with one job, or the
//! next time-out counts.

use crate::judge::{Cause, Failure, Fault, Solution, Stop};
use crate::process::Run;

/// A failure that may have been our doing or the machine's.
pub(crate) struct Doubt {
    pub(crate) failure: Failure,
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
    /// Clang's library may have taken it over the judge's memory. That ends the search too.
    Clang,
}

/// Whether other runs went on at the same time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Company {
    Alone,
    SideBySide,
}

/// If the `first` run has failed, runs its test again, and then in tidy form if it is not.
///
/// An error loses no failure: one that has no excuse is returned, and any other is among the `doubts`.
pub(super) fn confirm(
    solution: &Solution,
    first: Result<Run, Stop>,
    company: Company,
    doubts: &mut Vec<Doubt>,
) -> Result<Run, Stop> {
    let mut failure = match run_again(solution, first, company, doubts) {
        Err(Stop::Failed(failure)) if failure.cause == Cause::Content => failure,
        other => return other,
    };
    let tidy = solution.problem.tidied(&failure.test);
    if tidy.input != failure.test.input {
        let earlier_doubts = doubts.len();
        match run_again(solution, solution.judge(&tidy), Company::Alone, doubts) {
            Ok(_) => failure.cause = Cause::Layout,
            Err(Stop::Failed(in_tidy_form)) => failure = in_tidy_form,
            // The test's failure stands, so drop any doubt that the tidy form's unfinished runs added.
            Err(Stop::Error(_)) => doubts.truncate(earlier_doubts),
        }
    }
    Err(Stop::Failed(failure))
}

fn run_again(
    solution: &Solution,
    first: Result<Run, Stop>,
    company: Company,
    doubts: &mut Vec<Doubt>,
) -> Result<Run, Stop> {
    let Err(Stop::Failed(mut failure)) = first else { return first };
    let second = solution.judge(&failure.test);
    match &second {
        Err(Stop::Failed(again)) if again.fault.is_like(&failure.fault) => return second,
        // The machine may have stalled.
        Err(Stop::Failed(other)) if other.fault.is_time_out() && company == Company::Alone => {}
        Ok(_) | Err(Stop::Failed(_)) => failure.cause = Cause::Chance,
        Err(Stop::Error(_)) => {}
    }
    let Some(excuse) = excuse(&failure.fault, company, doubts) else {
        return Err(Stop::Failed(failure));
    };
    doubts.push(Doubt { failure: *failure, excuse });
    run_again(solution, second, Company::Alone, doubts)
}

fn excuse(fault: &Fault, company: Company, doubts: &[Doubt]) -> Option<Excuse> {
    let has_timed_out = doubts.iter().any(|doubt| doubt.failure.fault.is_time_out());
    match company {
        Company::SideBySide => Some(Excuse::SideBySide),
        Company::Alone if fault.is_time_out() && !has_timed_out => Some(Excuse::FirstTimeOut),
        Company::Alone => None,
    }
}
