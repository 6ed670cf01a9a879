//! The sentences that name a failure, and what bears on it.

use std::time::Duration;

use itertools::Itertools;
use judge_stress::Problem;

use super::hints::hint;
use crate::judge::{Fault, Solution, Trial};
use crate::layout::untidiness;
use crate::limits::Overrun;
use crate::problems::profile;
use crate::search::{Blame, Cause, Findings};

pub(super) fn verdict(blame: &Blame) -> String {
    let Trial { limits, run, .. } = &blame.trial;
    match blame.fault {
        Fault::WrongWords => "Wrong answer".into(),
        Fault::WrongLines => "Wrong answer (right words, wrong lines)".into(),
        Fault::Crash(status) => format!("Crash ({status})"),
        Fault::TooMuchOutput => "Too much output".into(),
        Fault::Over(Overrun::CpuTime) => {
            let measure = if cfg!(windows) { "by the clock" } else { "of CPU time" };
            format!("Too slow (over {} {measure})", seconds(limits.cpu_time))
        }
        Fault::Over(Overrun::IdleTime) => {
            format!("Too slow (idle, and stopped after {})", seconds(limits.idle_time()))
        }
        Fault::Over(Overrun::Memory) => {
            match run.ending.usage.filter(|usage| usage.memory > limits.memory) {
                Some(usage) => {
                    format!("Too much memory ({}, over {})", usage.memory, limits.memory)
                }
                None => format!("Too much memory (over {})", limits.memory),
            }
        }
    }
}

/// A paragraph for each thing that bears on the verdict.
pub(super) fn notes(solution: &Solution, blame: &Blame, findings: &Findings) -> Vec<String> {
    let notes = [
        hint(solution, blame, findings),
        cause(solution.problem, blame),
        leniency(solution, blame),
        readings(blame),
    ];
    notes.into_iter().flatten().collect()
}

fn cause(problem: Problem, blame: &Blame) -> Option<String> {
    match blame.cause {
        Cause::Content => None,
        Cause::Layout => Some(format!(
            "Your solution passes the same test in tidy form. This one has {}.",
            untidiness(problem, &blame.trial.task.input)
        )),
        Cause::Chance if blame.fault.is_time_out() => Some(
            "It has been too slow more than once, but not each time on the same input. Look for a \
             loop that depends on chance, or a time near the limit."
                .into(),
        ),
        Cause::Chance => Some(
            "Your solution gives different results on the same input. Look for memory that is never \
             set, or a hash table's order."
                .into(),
        ),
    }
}

/// Why a judge might accept what went over a limit here.
fn leniency(solution: &Solution, blame: &Blame) -> Option<String> {
    let Fault::Over(overrun) = blame.fault else { return None };
    let Trial { task, limits, .. } = &blame.trial;
    let profile = profile(solution.problem);
    let full_time = solution.large_limits.cpu_time;
    if overrun == Overrun::CpuTime && limits.cpu_time < full_time {
        return Some(format!(
            "A small test gets less than the judge's {}, unless you give --time-limit.",
            seconds(full_time)
        ));
    }
    let is_worst_case = task.purpose.is_some() && !task.is_small();
    is_worst_case
        .then(|| format!("A judge's data may be milder than this test. {}", profile.milder_data))
}

pub(super) fn readings(blame: &Blame) -> Option<String> {
    let readings = &blame.trial.task.answer.readings;
    (!readings.is_empty()).then(|| {
        format!(
            "Your solution may be right: this test rests on an unconfirmed reading of the \
             statement, that {}.",
            readings.iter().format("; ")
        )
    })
}

fn seconds(time: Duration) -> String {
    format!("{} s", time.as_secs_f32())
}
