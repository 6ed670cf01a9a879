//! Reads a long list in batches.
//!
//! The plain way is to read a word, look it up in a table, and read the next. But each lookup then
//! waits for memory before the next can start. If the caller gets many words of a field at once,
//! their lookups wait together.
//!
//! So the reader hands over as many whole rows as are ready and fit, straight from the window.
//! When the next row is not such a row, it is read word by word and handed over alone, as copies,
//! because the window may slide between two of its words.
//!
//! The messages must still be those of the plain way, although the caller goes column by column:
//!
//! - Warnings may come in any order within a batch. The [log](crate::report::WarningLog) sorts them.
//! - A breach is *held back* by the [`Remarks`] until the caller is done with the batch, since a
//!   later column may have an earlier one.
//! - If a strict reader fails in the middle of a row, the caller may yet find a breach in the words
//!   before. So it gets the row too, with empty words for the rest, and the earlier error wins.

use std::array;
use std::io::Read;

use super::mode::Mode;
use super::places::{Origin, Places};
use super::{Field, Reader, Remarks};
use crate::names::{BATCH, Batch, Buffer, Span};
use crate::report::{Error, Position};

/// A row whose words lie in the reader's `copies`, each at the start of a [`Buffer`] of its own.
struct CopiedRow<const N: usize> {
    /// A word that could not be read is empty.
    spans: [Span; N],
    /// Such a word is at [`Position::NEVER`], so that a breach in it loses to the reader's error.
    positions: [Position; N],
}

impl<R: Read> Reader<R> {
    /// Reads `total` rows of `fields`: the fast way to read a list of names.
    ///
    /// `take` gets the next few whole rows at each call, as a [`Batch`] for each field. The
    /// batches of a call have the same length. Messages number the rows.
    ///
    /// A strict reader reports the first breach in the input, in whatever order `take` finds
    /// them: [`Remarks`] holds them back until `take` returns. So `take` also gets a row that
    /// breaks off, with empty words from the fault on, just before the reader fails.
    ///
    /// ```
    /// use judge_io::{Field, Reader};
    ///
    /// let fields = [Field::new("city"), Field::new("the country of city").same_line()];
    /// let mut reader = Reader::new("Oslo Norway\nMalmö\tSweden\n".as_bytes());
    /// let mut places = Vec::new();
    /// reader.batches(fields, 2, |[cities, countries], _| {
    ///     for (city, country) in cities.words().zip(countries.words()) {
    ///         places.push(format!("{city}, {country}"));
    ///     }
    ///     Ok(())
    /// })?;
    /// assert_eq!(places, ["Oslo, Norway", "Malmö, Sweden"]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`word`](Self::word), or an error of `take`.
    #[inline(always)]
    pub fn batches<const N: usize>(
        &mut self,
        fields: [Field; N],
        total: usize,
        mut take: impl FnMut([Batch<'_>; N], &mut Remarks<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let fields_of = |row: usize| fields.map(|field| field.nth(row + 1, total));
        let mut spans = [[Span::default(); BATCH]; N];
        let mut done = 0;
        while done < total && N > 0 {
            self.warnings.move_on();
            let rows = self.fitting_rows(|row| fields_of(done + row), total - done, &mut spans);
            if rows > 0 {
                self.take_fitting_rows(rows, &spans, &mut take)?;
                done += rows;
            } else {
                self.take_any_row(fields_of(done), &mut take)?;
                done += 1;
            }
        }
        Ok(())
    }

    /// How many of the next rows, up to `most`, are ready and fit. It notes them in `spans`.
    #[inline(always)]
    fn fitting_rows<const N: usize>(
        &self,
        fields_of: impl Fn(usize) -> [Field; N],
        most: usize,
        spans: &mut [[Span; BATCH]; N],
    ) -> usize {
        let ready = self.tokenizer.ready().as_chunks::<N>().0;
        let mut previous = self.tokenizer.span;
        let ready = &ready[..ready.len().min(most).min(BATCH)];
        for (row, words) in ready.iter().enumerate() {
            for (column, field) in fields_of(row).into_iter().enumerate() {
                if !self.fits(previous, words[column], field) {
                    return row;
                }
                spans[column][row] = words[column];
                previous = words[column];
            }
        }
        ready.len()
    }

    #[inline(always)]
    fn take_fitting_rows<const N: usize>(
        &mut self,
        rows: usize,
        spans: &[[Span; BATCH]; N],
        take: &mut impl FnMut([Batch<'_>; N], &mut Remarks<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.tokenizer.take_ready(rows * N);
        let window = &self.tokenizer.window;
        let batches = array::from_fn(|column| Batch::new(&window.bytes, &spans[column][..rows]));
        let places = Places::new(&batches, Origin::Window(window));
        let mut remarks = Remarks::new(self.mode, &mut self.warnings, places);
        let taken = take(batches, &mut remarks);
        Error::earlier(remarks.into_first_breach(), taken)
    }

    /// Takes the next row, whether or not it is ready and fits.
    #[cold]
    #[inline(never)]
    fn take_any_row<const N: usize>(
        &mut self,
        fields: [Field; N],
        take: &mut impl FnMut([Batch<'_>; N], &mut Remarks<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut row = CopiedRow { spans: [[0, 0]; N], positions: [Position::NEVER; N] };
        let read = self.copy_row(fields, &mut row);
        let may_have_breach = self.mode == Mode::Strict && row.positions[0] != Position::NEVER;
        if read.is_err() && !may_have_breach {
            return read;
        }
        let buffers: &[Buffer] = self.copies.as_chunks().0;
        let batches =
            array::from_fn(|column| Batch::new(&buffers[column], &row.spans[column..=column]));
        let places = Places::new(&batches, Origin::Copies(&row.positions));
        let mut remarks = Remarks::new(self.mode, &mut self.warnings, places);
        let taken = take(batches, &mut remarks);
        Error::earlier(read, Error::earlier(remarks.into_first_breach(), taken))
    }

    /// Fills in `row`, as far as its words can be read.
    fn copy_row<const N: usize>(
        &mut self,
        fields: [Field; N],
        row: &mut CopiedRow<N>,
    ) -> Result<(), Error> {
        if self.copies.len() < N * size_of::<Buffer>() {
            self.copies = vec![0; N * size_of::<Buffer>()];
        }
        for (column, field) in fields.into_iter().enumerate() {
            self.word(field)?;
            let word = self.tokenizer.word();
            word.copy_to(&mut self.copies[column * size_of::<Buffer>()..]);
            row.spans[column] = [0, word.len() as u16];
            row.positions[column] = self.tokenizer.position();
        }
        Ok(())
    }
}
