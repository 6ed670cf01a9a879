//! Numbers, as a report words them.

use itertools::Itertools;

/// Such as "1 case" or "1,000 cases".
pub(crate) fn count(number: usize, noun: &str) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",");
    format!("{groups} {noun}{}", if number == 1 { "" } else { "s" })
}
