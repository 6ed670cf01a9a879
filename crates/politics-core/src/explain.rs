use std::io::{self, Write};

use judge_io::{Columns, escape};

use crate::{Group, Roster};

impl Roster<'_> {
    /// Writes the answer with its reasons, for a person to read: each candidate, with a count
    /// and the supporters. The layout may change.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn explain_to(&self, mut out: impl Write) -> io::Result<()> {
        let heading = ["candidate", "standing", "count", "supporters"].map(String::from);
        let columns =
            Columns::fit("  ", [heading.clone()].into_iter().chain(self.groups().map(row)));
        columns.write_rows(&mut out, [heading])?;
        self.groups().try_for_each(|group| match group.words().len() {
            0 => columns.write_rows(&mut out, [row(group)]),
            _ => columns.write_list(&mut out, &row(group)[..3], group.words().map(escape)),
        })
    }
}

/// A group's row, as it stands if there are no names to put in the last cell.
fn row(group: Group<'_>) -> [String; 4] {
    let standing = if group.is_write_in() { "write-in" } else { "listed" };
    let count = format!("{:5}", group.words().len());
    [escape(group.candidate()).to_string(), standing.into(), count, "(no supporter)".into()]
}
