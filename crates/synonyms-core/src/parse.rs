//! The input format, and what is legal in it.

use std::collections::HashSet;
use std::io::Read;

use judge_io::{Error, Field, NameTable, Reader, Remarks, WarningKind, Word, quote};

use crate::input::Text;
use crate::{Dictionary, Essay};

const PAIR_COUNT: Field = Field::new("the number of dictionary pairs").legal_count(1..=5_000);
const SWEDISH: Field = word("the Swedish word of pair");
const FOREIGN: Field = word("the foreign word of pair").same_line();
const WORD_COUNT: Field = Field::new("the number of words in the text").legal_count(1..=1_000);
const TEXT_WORD: Field = word("text word").along_line();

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
    let text = read_text(reader, &dictionary)?;
    reader.finish()?;
    Ok(Essay::from_parts(dictionary, text))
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
    let mut seen = HashSet::new();
    let pairs = reader.count(PAIR_COUNT)?;
    reader.batches([SWEDISH, FOREIGN], pairs, |[swedish, foreign], remarks| {
        let first = dictionary.pair_foreign.len();
        if remarks.is_strict() {
            swedish
                .words()
                .try_for_each(|word| require_absent(word, &dictionary.foreign, remarks))?;
        }
        _ = dictionary.swedish.insert_all(swedish, &mut dictionary.pair_swedish);
        _ = dictionary.foreign.insert_all(foreign, &mut dictionary.pair_foreign);
        if remarks.is_strict() {
            for (word, index) in foreign.words().zip(first..) {
                require_absent(word, &dictionary.swedish, remarks)?;
                let pair = dictionary.pair(index);
                let swedish = quote(dictionary.swedish.name(pair.swedish));
                let quoted = quote(word);
                let breach = format_args!("{swedish} is paired with {quoted} twice");
                remarks.require(word, seen.insert(pair), breach)?;
            }
        }
        Ok(())
    })?;
    (0..pairs).for_each(|index| dictionary.link_pair(index));
    Ok(dictionary)
}

fn require_absent(
    word: Word<'_>,
    language: &NameTable,
    remarks: &Remarks<'_>,
) -> Result<(), Error> {
    let is_absent = language.number(word).is_none();
    remarks.require(word, is_absent, format_args!("{} is in both languages", quote(word)))
}

fn read_text(reader: &mut Reader<impl Read>, dictionary: &Dictionary) -> Result<Text, Error> {
    let mut text = Text::default();
    let words = reader.count(WORD_COUNT)?;
    reader.batches([TEXT_WORD], words, |[words], remarks| {
        for (word, number) in words.words().zip(dictionary.swedish.number_all(words)) {
            text.push(word, number);
            if number.is_none() {
                let quoted = quote(word);
                let oddity = format_args!("{quoted} is not a Swedish word of the dictionary");
                remarks.warn(word, WarningKind::Unknown, oddity, "it stays as it is")?;
            }
        }
        Ok(())
    })?;
    Ok(text)
}
