//! Writes judge input: the way back from a [`Reader`](crate::Reader).

use std::fmt::Display;
use std::io::{self, Write};

use bstr::ByteSlice;

use crate::read::{Field, MAX_COUNT};
use crate::report::quote;
use crate::scan::{MAX_CASE_BYTES, MAX_WORD_BYTES, is_blank};

/// Makes one case of judge input from the [`Field`]s that read it. It refuses what a
/// [`Reader`](crate::Reader) would not read back, but does not check what is legal.
///
/// ```
/// use judge_io::{Field, Writer};
///
/// let mut writer = Writer::default();
/// let mut out = Vec::new();
/// writer.word(Field::new("a name"), "ada")?;
/// writer.count(Field::new("her points").same_line(), 4)?;
/// assert!(writer.word(Field::new("a name"), "Mary Ann").is_err());
/// writer.finish(&mut out)?;
/// assert_eq!(out, b"ada 4\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Writer(Vec<u8>);

impl Writer {
    /// Adds a word.
    ///
    /// # Errors
    ///
    /// [`InvalidInput`](io::ErrorKind::InvalidInput) if it is empty, has a blank or a NUL, or is
    /// over a limit, or if the text would start like UTF-16.
    pub fn word(&mut self, field: Field, word: impl AsRef<[u8]>) -> io::Result<()> {
        let word = word.as_ref();
        let is_word = (1..=MAX_WORD_BYTES).contains(&word.len())
            && !word.chars().any(|letter| letter == '\0' || is_blank(letter))
            && !(self.0.is_empty() && matches!(word, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]));
        require(is_word, format_args!("{field} would not read back as one word: {}", quote(word)))?;
        require(((self.0.len() + word.len()) as u64) < MAX_CASE_BYTES, "the case is over 2 GiB")?;
        if !self.0.is_empty() {
            self.0.push(field.blank());
        }
        self.0.extend_from_slice(word);
        Ok(())
    }

    /// Adds a count.
    ///
    /// # Errors
    ///
    /// [`InvalidInput`](io::ErrorKind::InvalidInput) if it is over a limit.
    pub fn count(&mut self, field: Field, count: usize) -> io::Result<()> {
        require(count <= MAX_COUNT, format_args!("{field} is over 100,000,000: {count}"))?;
        self.word(field, count.to_string())
    }

    /// Ends the last line, and only now writes anything.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn finish(mut self, mut out: impl Write) -> io::Result<()> {
        self.0.push(b'\n');
        out.write_all(&self.0)
    }
}

fn require(holds: bool, fault: impl Display) -> io::Result<()> {
    if holds { Ok(()) } else { Err(io::Error::new(io::ErrorKind::InvalidInput, fault.to_string())) }
}
