//! Reads what the sanitizers of GCC or clang have said of a run. Their first finding has ended it.

use std::cmp::Reverse;

use bstr::ByteSlice;
use itertools::Itertools;
use signal_hook::consts::{SIGABRT, SIGFPE};

use crate::limits::Overrun;
use crate::pattern::Pattern;
use crate::process::{Run, Status};

/// The start of one. Any but the last is what the solution itself has said.
const FINDING: Pattern = Pattern(r"\S+: runtime error: |ERROR: AddressSanitizer: ");
const UNDEFINED: Pattern = Pattern(r"(?m): runtime error: (.*?)(?: \(aka .*)?$");
const OF_ADDRESS: Pattern = Pattern(r"SUMMARY: AddressSanitizer: (\S+)");
/// A frame of a trace, or the heading of a finding, that is in the source's copy.
const OWN_LINE: Pattern = Pattern(r"(?m)solution\.\S+?:(\d+)(?::\d+)?(?:$|: runtime error)");
/// A global variable that ends right where the access is. Its scope may stand before its name, as in
/// `main.seen` or `main::seen`. That of a string literal starts with `.` or `*`.
const GLOBAL: Pattern = Pattern(
    r" 0 bytes (?:after|to the right of) global variable '(?:[^'.*][^']*[:.])??([A-Za-z_]\w*)['\[]",
);
/// The local variable that is nearest before the access.
const LOCAL: Pattern =
    Pattern(r"\[\d+, (\d+)\) '(\w+)'.* <== Memory access at offset (\d+) (?:partially )?overflows");

/// They say so after a `throw` or a `longjmp` with over 64 MB of stack in use.
const LOST_TRACK: &str = "False positive error reports may follow";

const STACK_OVERFLOW: &str = "stack-overflow";
const ABORT: &str = "ABRT";
const BAD_VECTOR: &str = "bad-__sanitizer_annotate_contiguous_container";

/// A fault in the user's file.
pub(crate) struct Bug {
    /// Mostly in the sanitizer's words.
    pub(crate) kind: String,
    /// From 1.
    pub(crate) line: usize,
    pub(crate) code: Vec<u8>,
    /// The array, or other variable, that it overruns.
    pub(crate) array: Option<String>,
    /// Whether the judge's build has failed of the same.
    pub(crate) is_cause: bool,
    /// Whether it shows only if the sanitizers ignore `scanf`.
    pub(super) is_behind_scanf: bool,
}

/// `failed` is the run of the judge's build on the same input, unless that has passed.
pub(super) fn read(messages: &[u8], source: &[u8], failed: Option<&Run>) -> Option<Bug> {
    let finding = &messages[FINDING.regex().find_iter(messages).last()?.start()..];
    // What follows the first trace tells where the memory came from.
    let trace = finding.split_str("\n\n").next()?;
    let kind = UNDEFINED.captures(trace).pop().or(OF_ADDRESS.captures(finding).pop())?;
    let is_cause = failed.is_some_and(|run| explains(kind, run));
    let may_be_false = !is_cause && messages.contains_str(LOST_TRACK);
    if may_be_false || !counts(kind, trace, failed, is_cause) {
        return None;
    }
    let line: usize = line_at_fault(kind, trace)?.parse().ok()?;
    let code = source.lines().nth(line.checked_sub(1)?)?.trim_ascii();
    let array = overrun_variable(finding).filter(|name| has_word(source, name));
    Some(Bug {
        kind: in_plain_words(kind).into(),
        line,
        code: code.into(),
        array: array.map(String::from),
        is_cause,
        is_behind_scanf: false,
    })
}

pub(super) fn is_overflow_without_trace(messages: &[u8]) -> bool {
    let overflow = messages.rsplit_once_str("ERROR: AddressSanitizer: stack-overflow");
    overflow.is_some_and(|(_, trace)| !trace.contains_str("#0 "))
}

/// Whether a finding of this `kind` may be held against the solution.
fn counts(kind: &str, trace: &[u8], failed: Option<&Run>, is_cause: bool) -> bool {
    match kind {
        // The sanitizers take more stack and more memory, so the judge's build must have lacked it too.
        STACK_OVERFLOW => is_cause,
        "out-of-memory" | "allocation-size-too-big" => {
            failed.is_some_and(|run| run.stderr.contains_str("bad_alloc"))
        }
        // Older ones refuse a vector in a pool of the solution's own.
        BAD_VECTOR => !trace.contains_str("is not aligned"),
        // These touch no memory outside an object.
        ABORT | "FPE" => failed.is_some(),
        _ if kind.ends_with("-param-overlap") => failed.is_some(),
        _ => true,
    }
}

/// Any other finding may be harmless, as `&table[ROWS][0]` or `[]` after `reserve` is.
fn explains(kind: &str, failed: &Run) -> bool {
    // An endless recursion may go over the memory limit before its stack ends.
    if failed.overrun == Some(Overrun::Memory) {
        return kind == STACK_OVERFLOW;
    }
    match kind {
        "SEGV" | STACK_OVERFLOW => failed.status.is_segmentation_fault(),
        "FPE" | "division by zero" => failed.status == Status::Signal(SIGFPE),
        ABORT => failed.status == Status::Signal(SIGABRT),
        _ => false,
    }
}

fn in_plain_words(kind: &str) -> &str {
    match kind {
        ABORT => "a failed check, an uncaught exception or another abort",
        BAD_VECTOR => {
            "it removes an element that is not there, as from an empty vector or priority_queue"
        }
        _ => kind,
    }
}

/// The innermost of the user's lines. But a stack runs out in whatever a recursion calls, so there it is
/// the line that recurs most.
fn line_at_fault<'a>(kind: &str, trace: &'a [u8]) -> Option<&'a str> {
    let lines = OWN_LINE.captures(trace);
    if kind != STACK_OVERFLOW {
        return lines.first().copied();
    }
    let times = lines.iter().copied().counts();
    lines.into_iter().min_by_key(|line| Reverse(times[line]))
}

/// Only one whose very end is crossed. An access further on may have come from any other.
fn overrun_variable(finding: &[u8]) -> Option<&str> {
    if let Some(global) = GLOBAL.captures(finding).pop() {
        return Some(global);
    }
    let (_, parts) = LOCAL.regex().captures(finding)?.extract();
    let [end, name, access] = parts.map(|part| part.to_str().unwrap_or_default());
    (access.parse::<u64>().ok()? <= end.parse().ok()?).then_some(name)
}

fn has_word(code: &[u8], word: &str) -> bool {
    code.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_').contains(word.as_bytes())
}
