//! The input format, and what is legal in it.

use std::io::Read;

use judge_io::{Error, Field, NameTable, Reader, WarningKind, quote};

use crate::legal::insert_legal_pairs;
use crate::{Dictionary, Essay};

pub(crate) const PAIR_COUNT: Field =
    Field::new("the number of dictionary pairs").legal_count(1..=5_000);
pub(crate) const SWEDISH: Field = word("the Swedish word of pair");
pub(crate) const FOREIGN: Field = word("the foreign word of pair").same_line();
pub(crate) const WORD_COUNT: Field =
    Field::new("the number of words in the text").legal_count(1..=1_000);
pub(crate) const TEXT_WORD: Field = word("text word").along_line();

const fn word(what: &'static str) -> Field {
    Field::new(what).legal_length(1..=20).legal_letters(b'a'..=b'z')
}

/// The essay in `source`. It drops the warnings: to see them, use [`read`].
///
/// # Errors
///
/// If the input is bad, or cannot be read.
pub fn parse(source: impl Read) -> Result<Essay, Error> {
    read(&mut Reader::new(source))
}

/// The essay in `reader`, which keeps the warnings.
///
/// # Errors
///
/// If the input is bad, or cannot be read.
pub fn read(reader: &mut Reader<impl Read>) -> Result<Essay, Error> {
    let dictionary = read_dictionary(reader)?;
    let essay = read_text(reader, dictionary)?;
    reader.finish_or_hint(
        "the number of words in the text may be too low, or two inputs may have been joined",
    )?;
    Ok(essay)
}

/// Whether `source` is exactly a legal test.
///
/// # Errors
///
/// The first breach of the rules, or a failure to read.
pub fn validate(source: impl Read) -> Result<(), Error> {
    read(&mut Reader::new(source).strict(true)).map(drop)
}

fn read_dictionary(reader: &mut Reader<impl Read>) -> Result<Dictionary, Error> {
    let mut dictionary = Dictionary::new();
    let mut earlier = NameTable::new();
    let pairs = reader.count(PAIR_COUNT)?;
    reader.batches([SWEDISH, FOREIGN], pairs, |[swedish, foreign], remarks| {
        if remarks.is_strict() {
            return insert_legal_pairs(&mut dictionary, &mut earlier, [swedish, foreign], remarks);
        }
        dictionary.insert_all(swedish, foreign);
        Ok(())
    })?;
    Ok(dictionary)
}

fn read_text(reader: &mut Reader<impl Read>, dictionary: Dictionary) -> Result<Essay, Error> {
    let mut essay = Essay::with_no_words(dictionary);
    let words = reader.count(WORD_COUNT)?;
    reader.batches([TEXT_WORD], words, |[words], remarks| {
        for unknown in essay.add_words(words) {
            let word = quote(unknown);
            let oddity = format_args!("{word} is not a Swedish word of the dictionary");
            remarks.warn(unknown, WarningKind::Unknown, oddity, "it stays as it is")?;
        }
        Ok(())
    })?;
    Ok(essay)
}
