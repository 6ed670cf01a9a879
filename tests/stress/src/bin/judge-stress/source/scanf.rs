//! For `scanf("%31s")` the sanitizers check 32 bytes, however few are written. So a finding that may be
//! only that gets a second run, in which they ignore `scanf`. A string that has left its array shows
//! there only if its next use leaves the array too. Any other is missed.

use crate::pattern::Pattern;

/// It is found beside the program.
pub(super) const SUPPRESSIONS_FILE: &str = "judge-stress.supp";
/// It takes in `fscanf` and `sscanf` too.
pub(super) const SUPPRESSION: &str = "interceptor_name:scanf";

/// In a stripped library the first frame has no name.
const OF_SCANF: Pattern = Pattern(r"WRITE of size (\d+) .*\n(?:.*\n)?.* in \w*scanf");
/// A line of code with one format, which is written out and has no width.
const NO_WIDTH: Pattern = Pattern(r#"^[^"]*scanf\s*\((\s*\w+,)?\s*"([^"%]|%[a-z\[])*"\s*,[^"]*$"#);
/// A number that is too large for its variable, as with `%lld` and an `int`, shows nowhere else.
const NUMBER_SIZES: [&str; 3] = ["2", "4", "8"];

/// Whether the finding in `messages`, on this line of `code`, may be of bytes that were never written.
pub(super) fn may_be_only_a_width(messages: &[u8], code: &[u8]) -> bool {
    let size = OF_SCANF.captures(messages).pop();
    size.is_some_and(|size| !NUMBER_SIZES.contains(&size)) && !NO_WIDTH.is_in(code)
}
