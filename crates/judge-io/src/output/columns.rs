use std::fmt::Display;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

const SCREEN_WIDTH: usize = 80;
const WIDEST_COLUMN: usize = 32;

/// The widths of a table's columns. Go over the rows once to [`fit`](Self::fit) them and once
/// to write them, and a table of any length needs no memory.
///
/// The last cell of a row runs on, and widens no column. So does a cell wider than 32. Put names
/// from the input through [`escape`](crate::escape).
///
/// ```
/// let rows = [["a", "1"], ["日本", "2"]];
/// let mut out = Vec::new();
/// let columns = judge_io::Columns::fit(" | ", rows);
/// columns.write_rows(&mut out, rows)?;
/// columns.write_list(&mut out, &["b"], 3..6)?;
/// assert_eq!(out, "a    | 1\n日本 | 2\nb    | 3 4 5\n".as_bytes());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Columns<'a> {
    separator: &'a str,
    widths: Vec<usize>,
}

impl<'a> Columns<'a> {
    /// Columns that suit `rows`, with `separator` between them.
    pub fn fit<Cell: AsRef<str>>(
        separator: &'a str,
        rows: impl IntoIterator<Item = impl AsRef<[Cell]>>,
    ) -> Self {
        let mut widths = Vec::new();
        for row in rows {
            let Some((_, cells)) = row.as_ref().split_last() else { continue };
            widths.resize(widths.len().max(cells.len()), 0);
            for (width, cell) in widths.iter_mut().zip(cells) {
                let need = cell.as_ref().width();
                if need <= WIDEST_COLUMN {
                    *width = need.max(*width);
                }
            }
        }
        Self { separator, widths }
    }

    /// Writes rows, padded to line up on a terminal.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_rows<Cell: AsRef<str>>(
        &self,
        mut out: impl Write,
        rows: impl IntoIterator<Item = impl AsRef<[Cell]>>,
    ) -> io::Result<()> {
        rows.into_iter().try_for_each(|row| match row.as_ref().split_last() {
            Some((last, cells)) => writeln!(out, "{}{}", self.pad(cells), last.as_ref()),
            None => Ok(()),
        })
    }

    /// Writes a row of `cells` and then a list of `items`, which wraps at 80 columns.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_list(
        &self,
        mut out: impl Write,
        cells: &[impl AsRef<str>],
        items: impl IntoIterator<Item = impl Display>,
    ) -> io::Result<()> {
        let indent = self.pad(&vec![""; cells.len()]);
        let mut line = self.pad(cells);
        let mut width = line.width();
        let indent_width = indent.width();
        for item in items.into_iter().map(|item| item.to_string()) {
            if width > indent_width && width + item.width() > SCREEN_WIDTH {
                writeln!(out, "{}", line.trim_end_matches(' '))?;
                line.clone_from(&indent);
                width = indent_width;
            }
            line.extend([&item, " "]);
            width += item.width() + 1;
        }
        writeln!(out, "{}", line.trim_end_matches(' '))
    }

    fn pad(&self, cells: &[impl AsRef<str>]) -> String {
        let mut line = String::new();
        for (nth, cell) in cells.iter().map(AsRef::as_ref).enumerate() {
            let spaces = self.widths.get(nth).map_or(0, |width| width.saturating_sub(cell.width()));
            line.extend([cell, &" ".repeat(spaces), self.separator]);
        }
        line
    }
}
