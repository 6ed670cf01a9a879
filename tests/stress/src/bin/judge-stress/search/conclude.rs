//! What becomes of the failure that has ended a search.

use std::io;
use std::time::Duration;

use judge_stress::Basis;

use super::confirm::{Doubt, Excuse};
use super::findings::Findings;
use super::outcome::{Diagnosis, Outcome};
use super::reruns::also_passes;
use super::shrink::{Shrinking, shrink};
use crate::error::Error;
use crate::judge::{Cause, Failure, Fault, Solution};
use crate::limits::{Limits, Overrun};
use crate::process::ulimit;
use crate::progress;
use crate::source::{Bug, Build, Sanitized};

/// A sanitized program is many times as slow, but the user is waiting for a report.
const SANITIZED_TIME: Duration = Duration::from_secs(10);

/// It is no verdict if the shell's limits or the tools may be the cause.
pub(super) fn conclude_failure(
    solution: &Solution,
    failure: Failure,
    findings: &mut Findings,
) -> Outcome {
    let run = &failure.run;
    let of_ulimit = ulimit::excuse(run).map(|message| (Excuse::Ulimit, message));
    let of_clang = clang_excuse(solution, &failure).map(|message| (Excuse::Clang, message));
    if let Some((excuse, message)) = of_ulimit.or(of_clang) {
        findings.doubts.insert(0, Doubt { failure, excuse });
        return Outcome::Error(io::Error::other(message).into());
    }
    if findings.passed == 0
        && let Some(Err(error)) = solution.program.build().map(Build::require_working_tools)
        && !matches!(error, Error::Interrupted)
    {
        return Outcome::Error(error);
    }
    // What this test has done in another run is in doubt no longer.
    findings.doubts.retain(|doubt| doubt.failure.test.name != failure.test.name);
    findings.has_printed |= !run.stdout.is_empty();
    let (mut failure, shrinking) = shrink(solution, failure);
    if is_by_chance(solution, &failure, &shrinking) {
        failure.cause = Cause::Chance;
    }
    let bug = find_bug(solution, &failure);
    Outcome::Failed(Diagnosis { failure, shrinking, bug }.into())
}

/// Whether the result varies on one input. Of the runs that it adds, only a pass shows that: outputs may
/// differ where several are right, and the machine may take a run over a limit.
fn is_by_chance(solution: &Solution, failure: &Failure, shrinking: &Shrinking) -> bool {
    if matches!(failure.fault, Fault::Over(_)) {
        return false;
    }
    failure.cause == Cause::Chance
        || matches!(shrinking, Shrinking::Undone(_))
        || also_passes(solution, failure)
}

fn find_bug(solution: &Solution, failure: &Failure) -> Option<Bug> {
    match failure.fault {
        // It may be an endless recursion. No other bug says where the memory went.
        Fault::Over(Overrun::Memory) => {
            ask_sanitizers(solution, failure).filter(|bug| bug.is_cause)
        }
        Fault::Over(_) => None,
        _ => ask_sanitizers(solution, failure),
    }
}

fn ask_sanitizers(solution: &Solution, Failure { test, run, .. }: &Failure) -> Option<Bug> {
    let build = solution.program.sanitizable()?;
    let _progress = progress::show("looking for the line {spinner}");
    let limits = Limits { cpu_time: SANITIZED_TIME, ..run.limits };
    Sanitized::for_failure(&build.source, &build.recipe)?.find_bug(&test.input, limits, Some(run))
}

/// A `queue` for each candidate of Politics takes 418 MB with clang's library, and 87 MB with GCC's.
fn clang_excuse(solution: &Solution, failure: &Failure) -> Option<String> {
    let build = solution.program.build()?;
    let clang = build.on_clang()?;
    let is_over = matches!(failure.fault, Fault::Over(Overrun::Memory))
        && solution.terms.memory.basis == Basis::Judge;
    let may_be_the_library = build.recipe.language.has_clang_library && failure.test.is_large();
    (is_over && may_be_the_library).then(|| {
        format!(
            "{clang}, and its library may take several times the memory of the judge's GCC\n\
             To go on, give a higher --memory-limit."
        )
    })
}
