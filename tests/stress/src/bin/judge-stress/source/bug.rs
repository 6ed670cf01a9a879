//! Reads what the sanitizers of GCC or clang have said of a run.

use bstr::ByteSlice;
use itertools::Itertools;

use crate::pattern::Pattern;
use crate::process::Status;

/// A finding starts with a line that has one of these.
const STARTS: [&str; 2] = [": runtime error: ", "ERROR: AddressSanitizer: "];
const UNDEFINED: Pattern = Pattern(r"(?m): runtime error: (.*?)(?: of type '.*| \(aka .*)?$");
const OF_ADDRESS: Pattern = Pattern(r"SUMMARY: AddressSanitizer: (\S+)");
/// A frame of a trace, or the heading of a finding, that is in the source's copy.
const OWN_LINE: Pattern = Pattern(r"(?m)solution\.\S+?:(\d+)(?::\d+)?(?:$|: runtime error)");
/// Other undefined behaviour, such as an overflow in a hash, often does no harm.
const GRAVE: Pattern = Pattern(concat!(
    "AddressSanitizer|out of bounds|division by zero|end of a value-returning|",
    "(load of|store to|within|call on) null pointer"
));
/// A global variable with its distance from the access, or a local one.
const NEIGHBOUR: Pattern = Pattern(concat!(
    r"(?<distance>\d+) bytes [a-z ]+ global variable '(?:[^']*[:.])??(?<global>[A-Za-z_]\w*)['\[]|",
    r"'(?<local>\w+)'.* <== "
));

/// A fault in the user's file.
#[derive(Clone)]
pub(crate) struct Bug {
    /// In the sanitizer's words.
    pub(crate) kind: String,
    /// From 1.
    pub(crate) line: usize,
    pub(crate) code: Vec<u8>,
    /// The array, or other variable, that it goes outside.
    pub(crate) array: Option<String>,
}

/// The first grave fault in `messages`, or else the first of all. `status` is that of the judge's build.
pub(super) fn likeliest(messages: &[u8], source: &[u8], status: Status) -> Option<Bug> {
    let lines = messages.lines().collect_vec();
    let is_sequel = |_: &&[u8], next: &&[u8]| !STARTS.iter().any(|start| next.contains_str(start));
    let findings = lines.chunk_by(is_sequel).map(|lines| bstr::join("\n", lines));
    let mut bugs = findings
        .filter_map(|finding| Some((read(&finding, source)?, finding)))
        .filter(|(bug, _)| !is_due_to_sanitizers(bug, status))
        .collect_vec();
    let grave = GRAVE.regex();
    bugs.sort_by_key(|(_, finding)| !grave.is_match(finding));

    let (mut bug, first) = bugs.first().cloned()?;
    // Only the finding that ends the run names variables, and it may be the same fault again.
    let mut at_same_line = bugs.iter().filter(|(other, _)| other.line == bug.line);
    let array = at_same_line.find_map(|(_, finding)| nearest_variable(finding));
    // An index that is far out of bounds may have led to another array.
    let is_index = first.contains_str("out of bounds");
    bug.array = array.filter(|name| !is_index || has_word(&bug.code, name));
    Some(bug)
}

fn read(finding: &[u8], source: &[u8]) -> Option<Bug> {
    // What follows the first trace tells where the memory came from.
    let trace = finding.split_str("\n\n").next()?;
    let line: usize = OWN_LINE.captures(trace).first()?.parse().ok()?;
    let kind = UNDEFINED.captures(trace).pop().or(OF_ADDRESS.captures(finding).pop())?;
    let code = source.lines().nth(line.checked_sub(1)?)?.trim_ascii();
    Some(Bug { kind: kind.into(), line, code: code.into(), array: None })
}

/// They take more memory and more stack than the judge's build does.
fn is_due_to_sanitizers(bug: &Bug, status: Status) -> bool {
    bug.kind == "out-of-memory" || bug.kind == "stack-overflow" && !status.is_segmentation_fault()
}

fn nearest_variable(finding: &[u8]) -> Option<String> {
    let neighbour = NEIGHBOUR.regex();
    let nearest = neighbour.captures_iter(finding).min_by_key(|found| {
        found.name("distance")?.as_bytes().to_str().ok()?.parse::<u64>().ok()
    })?;
    let name = nearest.name("global").or(nearest.name("local"))?;
    Some(name.as_bytes().to_str_lossy().into())
}

fn has_word(code: &[u8], word: &str) -> bool {
    code.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_').contains(word.as_bytes())
}
