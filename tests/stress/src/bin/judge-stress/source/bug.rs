//! Reads what the sanitizers of GCC or clang have said of a run. Their first finding has ended it.

use std::cmp::Reverse;

use bstr::ByteSlice;
use itertools::Itertools;

use crate::pattern::Pattern;
use crate::process::Run;

/// It may follow what the solution itself has said.
const FINDING: Pattern = Pattern(r"(?s)(?:\S+: runtime error|ERROR: AddressSanitizer): .*");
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

const STACK_OVERFLOW: &str = "stack-overflow";
/// Their own word for it is `ABRT`.
const ABORT: &str = "a failed check, an uncaught exception or another abort";

/// A fault in the user's file.
pub(crate) struct Bug {
    /// Mostly in the sanitizer's words.
    pub(crate) kind: String,
    /// From 1.
    pub(crate) line: usize,
    pub(crate) code: Vec<u8>,
    /// The array, or other variable, that it overruns.
    pub(crate) array: Option<String>,
}

/// `failed` is the run of the judge's build on the same input, unless that has passed.
pub(super) fn read(messages: &[u8], source: &[u8], failed: Option<&Run>) -> Option<Bug> {
    let finding = FINDING.regex().find(messages)?.as_bytes();
    // What follows the first trace tells where the memory came from.
    let trace = finding.split_str("\n\n").next()?;
    let kind = UNDEFINED.captures(trace).pop().or(OF_ADDRESS.captures(finding).pop())?;
    if is_due_to_sanitizers(kind, failed) {
        return None;
    }
    let line: usize = line_at_fault(kind, trace)?.parse().ok()?;
    let code = source.lines().nth(line.checked_sub(1)?)?.trim_ascii();
    let array = overrun_variable(finding).filter(|name| has_word(source, name));
    Some(Bug {
        kind: if kind == "ABRT" { ABORT } else { kind }.into(),
        line,
        code: code.into(),
        array: array.map(String::from),
    })
}

/// They take more stack and more memory, so a lack of either counts only if the judge's build had it
/// too. Older ones also refuse a vector in a pool of the solution's own that is not aligned.
fn is_due_to_sanitizers(kind: &str, failed: Option<&Run>) -> bool {
    match kind {
        STACK_OVERFLOW => !failed.is_some_and(|run| run.status.is_segmentation_fault()),
        "out-of-memory" | "allocation-size-too-big" => {
            !failed.is_some_and(|run| run.stderr.contains_str("bad_alloc"))
        }
        _ => kind.starts_with("bad-__sanitizer"),
    }
}

/// The innermost of the user's lines. But a stack runs out in whatever a recursion calls, so there it is
/// the line that recurs most.
fn line_at_fault<'a>(kind: &str, trace: &'a [u8]) -> Option<&'a str> {
    let lines = OWN_LINE.captures(trace);
    if kind != STACK_OVERFLOW {
        return lines.first().copied();
    }
    let counts = lines.iter().copied().counts();
    lines.into_iter().min_by_key(|line| Reverse(counts[line]))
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
