//! The sentences that name a failure, and what bears on it.

use std::time::Duration;

use itertools::Itertools;
use judge_stress::{Basis, Problem, Test};

use super::build::on_online_judge;
use super::hints::{hint, only_fails_to_end};
use super::text::show;
use crate::judge::{Cause, Failure, Fault, Solution};
use crate::limits::Overrun;
use crate::search::{Diagnosis, Findings};

const NAME_WIDTH: usize = 60;

pub(super) fn name_of(test: &Test) -> String {
    show(test.name.as_bytes(), NAME_WIDTH)
}

pub(super) fn verdict(failure: &Failure) -> String {
    let run = &failure.run;
    let limits = run.limits;
    match failure.fault {
        Fault::WrongWords(_) => "Wrong answer".into(),
        Fault::WrongLines(_) => "Wrong answer (right words, wrong lines)".into(),
        Fault::Crash(status) => format!("Crash ({status})"),
        Fault::Over(Overrun::Output) => "Too much output".into(),
        Fault::Over(Overrun::CpuTime) => {
            let measure = if cfg!(windows) { "by the clock" } else { "of CPU time" };
            format!("Too slow (over {} {measure})", seconds(limits.cpu_time))
        }
        Fault::Over(Overrun::IdleTime) => {
            format!("Too slow (idle, and stopped after {})", seconds(limits.idle_time()))
        }
        Fault::Over(Overrun::Memory) => {
            match run.usage.filter(|usage| usage.memory > limits.memory) {
                Some(usage) => {
                    let at_least = if run.was_stopped() { "at least " } else { "" };
                    format!("Too much memory ({at_least}{}, over {})", usage.memory, limits.memory)
                }
                None => format!("Too much memory (over {})", limits.memory),
            }
        }
    }
}

/// A paragraph for each thing that bears on the verdict.
pub(super) fn notes(
    solution: &Solution,
    diagnosis: &Diagnosis,
    findings: &Findings,
) -> Vec<String> {
    let failure = &diagnosis.failure;
    let build = solution.program.build();
    let may_be_harmless = diagnosis.bug.as_ref().is_some_and(|bug| !bug.is_cause);
    let effect = if failure.fault.is_wrong_answer() { "wrong answer" } else { "crash" };
    let does_not_end = only_fails_to_end(solution, diagnosis);
    let notes = [
        may_be_harmless.then(|| format!("That fault may not be the cause of the {effect}.")),
        does_not_end.then(|| "It printed the whole right answer, and did not end.".into()),
        hint(solution, diagnosis, findings),
        build.and_then(|build| on_online_judge(solution.problem, build)),
        cause(solution.problem, failure),
        leniency(solution, failure).filter(|_| !does_not_end),
    ];
    notes.into_iter().flatten().collect()
}

fn cause(problem: &Problem, failure: &Failure) -> Option<String> {
    match failure.cause {
        Cause::Content => None,
        Cause::Layout => {
            let breach = problem.validate(&failure.test.input).err()?;
            Some(format!(
                "Your solution passes the same test in tidy form. This one is first untidy at line \
                 {}, column {}: {}.",
                breach.line(),
                breach.column(),
                breach.message().trim_start_matches("not a legal test: ")
            ))
        }
        Cause::Chance if failure.fault.is_time_out() => Some(
            "It has been too slow more than once, but not each time on the same input. Look for a \
             loop that depends on chance, or a time near the limit."
                .into(),
        ),
        Cause::Chance => Some(
            "Your solution gives different results on the same input, so another run may pass. Look \
             for memory that is never set, or a hash table's order."
                .into(),
        ),
    }
}

/// Why a judge might accept what went over a limit here.
fn leniency(solution: &Solution, failure: &Failure) -> Option<String> {
    let Failure { test, run, fault, .. } = failure;
    let full_time = solution.terms.time;
    let whose = if full_time.basis == Basis::Judge { "the judge's " } else { "" };
    match fault {
        Fault::Over(Overrun::CpuTime) if run.limits.cpu_time < full_time.most => Some(format!(
            "Only a large test gets {whose}{}, unless you give --time-limit.",
            seconds(full_time.most)
        )),
        Fault::Over(_) if test.purpose.is_some() && test.is_large() => Some(format!(
            "A judge's data may be milder than this test. {}",
            solution.problem.judge.milder_data
        )),
        _ => None,
    }
}

pub(super) fn readings(test: &Test) -> Option<String> {
    let readings = &test.readings;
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
