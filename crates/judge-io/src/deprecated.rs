//! What is kept only for programs written against an earlier release.

use std::array;
use std::io::{self, Read, Write};

use itertools::{Itertools, iproduct};

use crate::read::{Origin, Places};
use crate::{Batch, Columns, Error, Field, NameTable, Reader, Remarks, Word};

impl<R: Read> Reader<R> {
    /// Like [`batches`](Self::batches), but a strict reader hands over one word a call, and
    /// leaves the other batches empty.
    ///
    /// # Errors
    ///
    /// As for [`batches`](Self::batches).
    #[deprecated = "use `batches`, whose columns always have the same length"]
    #[doc(hidden)]
    pub fn rows<const N: usize>(
        &mut self,
        fields: [Field; N],
        total: usize,
        mut take: impl FnMut([Batch<'_>; N], &mut Remarks<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if !self.is_strict() {
            return self.batches(fields, total, take);
        }
        for (row, filled) in iproduct!(0..total, 0..N) {
            self.word(fields[filled].nth(row + 1, total))?;
            let window = &self.tokenizer.window;
            let word = [self.tokenizer.span];
            let batches = array::from_fn(|column| {
                Batch::new(&window.bytes, if column == filled { &word } else { &[] })
            });
            let places = Places::new(&batches, Origin::Window(window));
            take(batches, &mut Remarks::new(self.mode, &mut self.warnings, places))?;
        }
        Ok(())
    }
}

impl Remarks<'_> {
    /// True only if every word so far has just `A` to `Z` and digits.
    #[deprecated = "it is always false; `LookAlikes` passes over such words by itself"]
    #[doc(hidden)]
    pub fn has_only_capitals(&self) -> bool {
        false
    }

    /// False only if no word so far has a letter from `a` to `z`.
    #[deprecated = "it is always true; look at the words themselves"]
    #[doc(hidden)]
    pub fn may_have_lower_case(&self) -> bool {
        true
    }
}

impl NameTable {
    /// Inserts a batch, and appends each name's number to `numbers`. That is done at once;
    /// the result then gives each name with its number and whether it was new.
    ///
    /// # Panics
    ///
    /// If the names would reach 4 GiB.
    #[deprecated = "use `Roll::insert_all`"]
    #[doc(hidden)]
    pub fn insert_all<'a, 'n>(
        &mut self,
        names: Batch<'a>,
        numbers: &'n mut Vec<u32>,
    ) -> impl ExactSizeIterator<Item = (Word<'a>, u32, bool)> + use<'a, 'n> {
        let first = numbers.len();
        let mut next_new = self.len() as u32;
        numbers.extend(self.insert_batch(names).iter().map(|lookup| lookup.number));
        names.words().zip(&numbers[first..]).map(move |(name, &number)| {
            let is_new = number == next_new;
            next_new += u32::from(is_new);
            (name, number, is_new)
        })
    }
}

/// Writes a short table in one call. Unlike [`Columns`], it holds all `rows` in memory, and a
/// column may be of any width.
///
/// ```
/// # #![expect(deprecated)]
/// let mut out = Vec::new();
/// judge_io::write_columns(&mut out, " | ", [vec!["a", "bb", "c"], vec!["日本", "a long note"]])?;
/// assert_eq!(out, "a    | bb | c\n日本 | a long note\n".as_bytes());
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// If `out` fails.
#[deprecated = "use `Columns`"]
#[doc(hidden)]
pub fn write_columns<Cell: AsRef<str>>(
    out: impl Write,
    separator: &str,
    rows: impl IntoIterator<Item = impl AsRef<[Cell]>>,
) -> io::Result<()> {
    let rows = rows.into_iter().collect_vec();
    Columns::fit_up_to(usize::MAX, separator, &rows).write_rows(out, &rows)
}
