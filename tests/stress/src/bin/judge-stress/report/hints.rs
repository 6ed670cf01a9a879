//! The likely cause of a failure. A guess is made only if the evidence does not speak against it.

use bstr::ByteSlice;

use super::build::{on_lack, warnings};
use super::evidence::is_shown;
use super::stderr::has_exception;
use super::text::has;
use crate::judge::{Fault, Solution, Trial};
use crate::limits::{Memory, Overrun};
use crate::process::Status;
use crate::program::Runtime;
use crate::search::{Blame, Cause, Findings};

/// No right solution needs more for a small test.
const MUCH_MEMORY: Memory = Memory::megabytes(256);

// What a source has if it buffers its standard output, or names a file.
const BUFFER: &str = r"(Writer|BufferedOutputStream)\s*\(\s*System\.out";
const FILE: &str = r#"(open|File\w*|Writer|Stream|fstream \w+|create)\s*\(\s*["'][^/]"#;

pub(super) fn hint(solution: &Solution, blame: &Blame, findings: &Findings) -> Option<String> {
    let Trial { task, run, .. } = &blame.trial;
    if let Some(usage) = run.ending.usage
        && blame.fault.is_time_out()
        && task.is_small()
        && usage.memory > MUCH_MEMORY
    {
        let memory = usage.memory;
        return Some(format!(
            "It had also taken {memory} of memory. Does it allocate without end?"
        ));
    }
    let runtime = solution.program.runtime();
    let has_warnings = solution.program.build().is_some_and(|build| !warnings(build).is_empty());
    let hint = match blame.fault {
        Fault::WrongWords if has_exception(blame) => "It exited with 0, but see its exception.",
        Fault::WrongWords if is_mute(blame, findings) => on_silence(solution, &run.ending.stderr),
        Fault::Crash(status) if status.is_segmentation_fault() && !has_warnings => {
            "A segmentation fault: is an index out of range, or a recursion too deep?"
        }
        Fault::Crash(Status::Exit(_)) if solution.has_printed_the_answer(&blame.trial) => {
            "The output was right, and only the exit code is wrong: a judge wants 0."
        }
        Fault::Crash(_) if solution.program.build().is_some() => on_lack(&run.ending.stderr)?,
        Fault::Over(Overrun::IdleTime) => {
            "It spent most of that time waiting. Does it sleep, or wait for a key or a lock?"
        }
        Fault::Over(Overrun::Memory) => on_memory(solution)?,
        // On a few lines of input it is an endless loop, which no runtime mends.
        Fault::Over(Overrun::CpuTime)
            if runtime == Some(Runtime::CPython) && !is_shown(&task.input) =>
        {
            "This was CPython. A judge with PyPy, such as that of Synonyms, may be much faster: try \
             -- pypy3 and your file."
        }
        _ => return None,
    };
    Some(hint.into())
}

/// Whether the solution seems not to use standard output at all.
pub(super) fn is_mute(blame: &Blame, findings: &Findings) -> bool {
    blame.cause == Cause::Content && !findings.has_printed
}

fn on_silence(solution: &Solution, stderr: &[u8]) -> &'static str {
    match solution.program.build().map(|build| &build.source.text) {
        Some(text) if has(text, BUFFER) && !text.contains_str("flush") => {
            "It printed nothing. Does it flush or close its writer?"
        }
        _ if !stderr.is_empty() => "It printed nothing but to standard error.",
        Some(text) if has(text, FILE) => {
            "It printed nothing. Does it use files instead of standard input and output?"
        }
        Some(_) => "It printed nothing.",
        None => "It printed nothing. Does it write to standard output, and flush that?",
    }
}

pub(super) fn on_memory(solution: &Solution) -> Option<&'static str> {
    let is_own_java =
        solution.program.runtime() == Some(Runtime::Java) && solution.program.build().is_none();
    is_own_java.then_some(
        "Java takes what memory it finds. For a fair figure, give its source file in place of the \
         command, or give it -Xmx200m.",
    )
}
