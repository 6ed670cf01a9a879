//! The sentences that name a failure and its likely cause.

use std::time::Duration;

use itertools::Itertools;
use judge_stress::Problem;

use crate::blame::{Blame, Cause};
use crate::findings::Findings;
use crate::judge::{Fault, Solution, Trial};
use crate::layout::untidiness;
use crate::limits::{Memory, Overrun};
use crate::problems::profile;
use crate::program::Runtime;

/// No right solution needs more for a small test.
const MUCH_MEMORY: Memory = Memory::megabytes(256);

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

/// Whether the solution seems not to use standard output at all.
pub(super) fn is_mute(blame: &Blame, findings: &Findings) -> bool {
    blame.fault == Fault::WrongWords && blame.cause == Cause::Content && !findings.has_printed
}

fn hint(solution: &Solution, blame: &Blame, findings: &Findings) -> Option<String> {
    if let Some(usage) = blame.trial.run.ending.usage
        && blame.fault.is_time_out()
        && blame.trial.task.is_small()
        && usage.memory > MUCH_MEMORY
    {
        let memory = usage.memory;
        return Some(format!(
            "It had also taken {memory} of memory. Does it allocate without end?"
        ));
    }
    let runtime = solution.program.runtime();
    let hint = match blame.fault {
        _ if is_mute(blame, findings) => {
            "It printed nothing. Does it use files instead of standard input and output?"
        }
        Fault::Crash(status) if status.is_segmentation_fault() => {
            "A segmentation fault: is an index out of range, or a recursion too deep?"
        }
        Fault::Over(Overrun::IdleTime) => {
            "It spent most of that time waiting. Does it sleep, or wait for a key or a lock?"
        }
        Fault::Over(Overrun::Memory)
            if runtime == Some(Runtime::Java) && solution.program.build().is_none() =>
        {
            "Java takes what memory it finds, so give it -Xmx."
        }
        Fault::Over(Overrun::CpuTime) if runtime == Some(Runtime::CPython) => {
            "This was CPython. A judge with PyPy, such as that of Synonyms, may be much faster: try \
             -- pypy3 and your file."
        }
        _ => return None,
    };
    Some(hint.into())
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
