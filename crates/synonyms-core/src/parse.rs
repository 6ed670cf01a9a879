//! The input format, and what is legal in it.

use std::collections::HashSet;
use std::io::Read;

use judge_io::{Error, Field, NameTable, Reader, WarningKind, Word, quote};

use crate::dictionary::Pair;
use crate::input::{Term, Text};
use crate::{Dictionary, Essay};

const PAIR_COUNT: Field = Field::new("the number of dictionary pairs").legal_count(1..=5_000);
const SWEDISH: Field = word("the Swedish word of pair");
const FOREIGN: Field = word("the foreign word of pair").same_line();
const WORD_COUNT: Field = Field::new("the number of words in the text").legal_count(1..=1_000);
const TEXT_WORD: Field = word("text word");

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
    for nth in 1..pairs + 1 {
        let (swedish, _) = dictionary.swedish.insert(reader.word(SWEDISH.nth(nth, pairs))?);
        if reader.is_strict() {
            require_absent(reader, dictionary.swedish.name(swedish), &dictionary.foreign)?;
        }
        let (foreign, _) = dictionary.foreign.insert(reader.word(FOREIGN.nth(nth, pairs))?);
        let pair = Pair { swedish, foreign };
        if reader.is_strict() {
            require_absent(reader, dictionary.foreign.name(foreign), &dictionary.swedish)?;
            let swedish = quote(dictionary.swedish.name(swedish));
            let foreign = quote(dictionary.foreign.name(foreign));
            let breach = format_args!("{swedish} is paired with {foreign} twice");
            reader.require(seen.insert(pair), breach)?;
        }
        dictionary.push(pair);
    }
    Ok(dictionary)
}

fn require_absent(
    reader: &Reader<impl Read>,
    word: Word<'_>,
    other_language: &NameTable,
) -> Result<(), Error> {
    let is_absent = other_language.number(word).is_none();
    reader.require(is_absent, format_args!("{} is in both languages", quote(word)))
}

fn read_text(reader: &mut Reader<impl Read>, dictionary: &Dictionary) -> Result<Text, Error> {
    let mut text = Text::default();
    let words = reader.count(WORD_COUNT)?;
    for nth in 1..words + 1 {
        let field = if nth == 1 { TEXT_WORD } else { TEXT_WORD.may_wrap() };
        if let term @ Term::Unknown(_) = text.push(dictionary, reader.word(field.nth(nth, words))?)
        {
            let word = quote(text.spell(dictionary, term));
            let oddity = format_args!("{word} is not a Swedish word of the dictionary");
            reader.warn(WarningKind::Unknown, oddity, "it stays as it is")?;
        }
    }
    Ok(text)
}
