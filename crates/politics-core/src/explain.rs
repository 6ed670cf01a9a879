use std::io::{self, Write};

use itertools::Itertools;
use judge_io::{escape, write_columns};

use crate::{Group, Roster};

impl Roster<'_> {
    /// Writes the answer with its reasons, for a person to read: each candidate, with a count
    /// and the supporters. The layout may change.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn explain_to(&self, out: impl Write) -> io::Result<()> {
        let heading = ["candidate", "standing", "count", "supporters"].map(String::from);
        write_columns(out, "  ", [heading].into_iter().chain(self.groups().map(row)))
    }
}

fn row(group: Group<'_>) -> [String; 4] {
    let standing = if group.is_write_in() { "write-in" } else { "listed" };
    let count = group.supporters().len();
    let names = match count {
        0 => "(no supporter)".into(),
        _ => group.supporters().map(|supporter| escape(supporter.name())).join(" "),
    };
    [escape(group.candidate()).to_string(), standing.into(), format!("{count:5}"), names]
}
