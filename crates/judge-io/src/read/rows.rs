//! Reads a long list in batches.
//!
//! A word at a time, each table lookup waits for memory before the next can start. A batch
//! at a time, they wait together, and each step is a short loop that stays in registers.

use std::array;
use std::io::Read;

use super::remarks::Origin;
use super::{Field, Reader, Remarks};
use crate::names::{BATCH, Batch, Buffer, Span};
use crate::report::{Error, Position};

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
            self.warnings.settle();
            let rows = self.fitting_rows(|row| fields_of(done + row), total - done, &mut spans);
            if rows == 0 {
                self.take_any_row(fields_of(done), &mut take)?;
                done += 1;
            } else {
                self.tokenizer.take_ready(rows * N);
                let window = &self.tokenizer.window;
                let batches =
                    array::from_fn(|column| Batch::new(&window.bytes, &spans[column][..rows]));
                let mut remarks =
                    Remarks::new(&mut self.warnings, window, &batches, Origin::Window);
                let taken = take(batches, &mut remarks);
                remarks.first_error(taken)?;
                done += rows;
            }
        }
        Ok(())
    }

    /// Like [`batches`](Self::batches), but a strict reader hands over one word a call, and
    /// leaves the other batches empty.
    ///
    /// # Errors
    ///
    /// As for [`batches`](Self::batches).
    #[deprecated = "use `batches`, whose columns always have the same length"]
    pub fn rows<const N: usize>(
        &mut self,
        fields: [Field; N],
        total: usize,
        mut take: impl FnMut([Batch<'_>; N], &mut Remarks<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if !self.is_strict() {
            return self.batches(fields, total, take);
        }
        for (row, column) in itertools::iproduct!(0..total, 0..N) {
            self.word(fields[column].nth(row + 1, total))?;
            let window = &self.tokenizer.window;
            let span = [self.tokenizer.span];
            let batches =
                array::from_fn(|it| Batch::new(&window.bytes, &span[..usize::from(it == column)]));
            take(batches, &mut Remarks::new(&mut self.warnings, window, &batches, Origin::Word))?;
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
                (spans[column][row], previous) = (words[column], words[column]);
            }
        }
        ready.len()
    }

    /// Reads one row word by word, and hands over copies, since the window may slide between
    /// two words.
    #[cold]
    #[inline(never)]
    fn take_any_row<const N: usize>(
        &mut self,
        fields: [Field; N],
        take: &mut impl FnMut([Batch<'_>; N], &mut Remarks<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.copies.len() < N * size_of::<Buffer>() {
            self.copies = vec![0; N * size_of::<Buffer>()];
        }
        let mut spans = [[[0, 0]]; N];
        let mut positions = [Position::NEVER; N];
        let read = (0..N).try_for_each(|column| {
            self.word(fields[column])?;
            let word = self.tokenizer.word();
            word.copy_to(&mut self.copies[column * size_of::<Buffer>()..]);
            (spans[column], positions[column]) =
                ([[0, word.len() as u16]], self.tokenizer.position());
            Ok(())
        });
        if read.is_err() && (positions[0] == Position::NEVER || !self.is_strict()) {
            return read;
        }
        let batches =
            array::from_fn(|column| Batch::new(&self.copies.as_chunks().0[column], &spans[column]));
        let window = &self.tokenizer.window;
        let origin = Origin::Copies(&positions);
        let mut remarks = Remarks::new(&mut self.warnings, window, &batches, origin);
        let taken = take(batches, &mut remarks);
        Error::earlier(read, remarks.first_error(taken))
    }
}
