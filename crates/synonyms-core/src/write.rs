use std::borrow::Borrow;
use std::io::{self, Write};

use judge_io::Writer;

use crate::parse::{FOREIGN, PAIR_COUNT, SWEDISH, TEXT_WORD, WORD_COUNT};
use crate::{Dictionary, Essay};

impl<D: Borrow<Dictionary>> Essay<D> {
    /// Writes the dictionary and the text as judge input.
    ///
    /// # Errors
    ///
    /// If `out` fails. Or [`InvalidInput`](io::ErrorKind::InvalidInput), with nothing written, if
    /// the essay would not read back the same, as when a word is empty or has a blank.
    pub fn write_to(&self, out: impl Write) -> io::Result<()> {
        let pairs = self.dictionary().pairs().len();
        let words = self.words().len();
        let mut writer = Writer::default();
        writer.count(PAIR_COUNT, pairs)?;
        for ((swedish, foreign), nth) in self.dictionary().pairs().zip(1..) {
            writer.word(SWEDISH.nth(nth, pairs), swedish)?;
            writer.word(FOREIGN.nth(nth, pairs), foreign)?;
        }
        writer.count(WORD_COUNT, words)?;
        for (word, nth) in self.words().zip(1..) {
            writer.word(TEXT_WORD.nth(nth, words), word)?;
        }
        writer.finish(out)
    }
}
