use std::io::{self, Write};

use judge_io::{Columns, escape};

use crate::{Edit, Rewrite};

impl Rewrite<'_> {
    /// Writes the answer with its reasons, for a person to read: each word's way out and
    /// back, or why it stays. The layout may change.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn explain_to(&self, mut out: impl Write) -> io::Result<()> {
        let rows = self.edits().map(row);
        Columns::fit(" ", rows.clone()).write_rows(&mut out, rows)?;
        let changed = self.edits().filter_map(|edit| edit.replacement()).count();
        writeln!(out, "words changed: {changed} of {}", self.edits().len())
    }
}

fn row(edit: Edit<'_>) -> Vec<String> {
    let original = escape(edit.original()).to_string();
    match edit.link().zip(edit.replacement()) {
        Some((link, synonym)) => {
            vec![original, format!("→ {}", escape(link)), format!("→ {}", escape(synonym))]
        }
        None if edit.is_known() => {
            vec![original, "stays: no other word shares a translation".into()]
        }
        None => vec![original, "stays: not a Swedish word of the dictionary".into()],
    }
}
