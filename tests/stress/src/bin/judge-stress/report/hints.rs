//! The likely cause of a failure. A guess is made only if the evidence does not speak against it.

use bstr::ByteSlice;
use judge_stress::{Memory, Runtime};

use super::build::on_neighbour;
use super::evidence::is_shown;
use super::stderr::has_exception;
use super::warnings::warnings;
use crate::judge::{Cause, Failure, Fault, Solution};
use crate::limits::{Overrun, Usage};
use crate::pattern::Pattern;
use crate::process::Status;
use crate::search::{Diagnosis, Findings};

/// No right solution needs more for a test that is not large.
const MUCH_MEMORY: Memory = Memory::megabytes(256);

/// What a source in any language has if it names a file.
const FILE: Pattern = Pattern(r#"(open|File\w*|Writer|Stream|fstream \w+|create)\s*\(\s*["'][^/]"#);

pub(super) fn hint(
    solution: &Solution,
    diagnosis: &Diagnosis,
    findings: &Findings,
) -> Option<String> {
    let failure = &diagnosis.failure;
    let Failure { test, run, .. } = failure;
    if let Some(Usage { memory, .. }) = run.usage
        && failure.fault.is_overload()
        && !test.is_large()
        && memory > MUCH_MEMORY
        && diagnosis.bug.is_none()
    {
        return Some(format!(
            "It took {memory} on a small test. Does it recurse or allocate without end, or fill a \
             huge table?"
        ));
    }
    let has_warnings = solution.program.build().is_some_and(|build| !warnings(build).is_empty());
    let has_better_clue = has_warnings || diagnosis.bug.is_some();
    let hint = match failure.fault {
        Fault::WrongWords(_) if has_exception(failure) => {
            "It exited with 0, but see its exception."
        }
        Fault::WrongWords(_) if is_mute(failure, findings) => on_silence(solution, &run.stderr),
        Fault::Crash(status) if status.is_segmentation_fault() && !has_better_clue => {
            "A segmentation fault: is an index out of range, or a recursion too deep?"
        }
        Fault::Crash(Status::Exit(_)) if is_output_right(solution, diagnosis) => {
            "The output was right, and only the exit code is wrong: a judge wants 0."
        }
        Fault::Crash(_) => return on_neighbour(solution.program.build()?, &run.stderr),
        Fault::Over(Overrun::IdleTime) => {
            "It spent most of that time waiting. Does it sleep, or wait for a key or a lock?"
        }
        Fault::Over(Overrun::Memory) => on_memory(solution)?,
        // On a few lines of input it is an endless loop, which no runtime mends.
        Fault::Over(Overrun::CpuTime)
            if !is_shown(&test.input)
                && solution.program.runtime() == Runtime::CPython
                && !only_fails_to_end(solution, diagnosis) =>
        {
            "A judge with PyPy, such as that of Synonyms, may be much faster than CPython: try \
             -- pypy3 and your file."
        }
        _ => return None,
    };
    Some(hint.into())
}

/// Whether it was stopped for time when it had printed all. An empty answer would show nothing.
pub(super) fn only_fails_to_end(solution: &Solution, diagnosis: &Diagnosis) -> bool {
    let Failure { test, run, fault, .. } = diagnosis.original();
    let was_stopped =
        fault.is_time_out() && run.was_stopped() && diagnosis.failure.run.was_stopped();
    was_stopped && !test.answer.is_empty() && is_output_right(solution, diagnosis)
}

/// Shrinking may have dropped the very part of the input that was left unanswered.
fn is_output_right(solution: &Solution, diagnosis: &Diagnosis) -> bool {
    solution.has_printed_the_answer(diagnosis.original())
        && solution.has_printed_the_answer(&diagnosis.failure)
}

/// Whether the solution seems not to use standard output at all.
pub(super) fn is_mute(failure: &Failure, findings: &Findings) -> bool {
    failure.cause == Cause::Content && !findings.has_printed
}

fn on_silence(solution: &Solution, stderr: &[u8]) -> &'static str {
    match solution.program.build().map(|build| (build.recipe.language, &build.source.text)) {
        Some((language, text)) if language.buffer.is_in(text) && !text.contains_str("flush") => {
            "It printed nothing. Does it flush or close its writer?"
        }
        _ if !stderr.is_empty() => "It printed nothing but to standard error.",
        Some((_, text)) if FILE.is_in(text) => {
            "It printed nothing. Does it use files instead of standard input and output?"
        }
        Some(_) => "It printed nothing.",
        None => "It printed nothing. Does it write to standard output, and flush that?",
    }
}

pub(super) fn on_memory(solution: &Solution) -> Option<&'static str> {
    let program = &solution.program;
    (program.runtime() == Runtime::Java && program.build().is_none()).then_some(
        "Java takes what memory it finds. For a fair figure, give its source file in place of the \
         command, or give it -Xmx200m.",
    )
}
