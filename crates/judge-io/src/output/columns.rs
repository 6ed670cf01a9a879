use std::io::{self, Write};

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// Writes `rows` with `separator` between their cells, padded to line up on a terminal.
///
/// The last cell of a row runs on, and widens no column. Put names from the input through
/// [`escape`](crate::escape).
///
/// ```
/// let mut out = Vec::new();
/// judge_io::write_columns(&mut out, " | ", [vec!["a", "bb", "c"], vec!["日本", "a long note"]])?;
/// assert_eq!(out, "a    | bb | c\n日本 | a long note\n".as_bytes());
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// If `out` fails.
pub fn write_columns<Cell: AsRef<str>>(
    mut out: impl Write,
    separator: &str,
    rows: impl IntoIterator<Item = impl AsRef<[Cell]>>,
) -> io::Result<()> {
    let rows = rows.into_iter().collect_vec();
    let rows = rows.iter().filter_map(|row| row.as_ref().split_last());
    let mut widths = Vec::new();
    for (_, cells) in rows.clone() {
        widths.resize(widths.len().max(cells.len()), 0);
        for (cell, width) in cells.iter().zip(&mut widths) {
            *width = cell.as_ref().width().max(*width);
        }
    }
    for (last, cells) in rows {
        for (cell, width) in cells.iter().map(Cell::as_ref).zip(&widths) {
            write!(out, "{cell}{}{separator}", " ".repeat(width - cell.width()))?;
        }
        writeln!(out, "{}", last.as_ref())?;
    }
    Ok(())
}
