//! Answers an input, tidies it, measures it, takes it apart and puts it together.

use synonyms_core::{Dictionary, Error, Essay, Reader, parse, read, solve};

use crate::Row;
use crate::problem::Answer;
use crate::rows::{Role, with_role};
use crate::test::text;

const PAIR: Role = "pair";
const TEXT_WORD: Role = "text word";

pub(super) fn tidy(reader: &mut Reader<&[u8]>) -> Result<Vec<u8>, Error> {
    let essay = read(reader)?;
    Ok(text(|out| essay.write_to(out)))
}

pub(super) fn answer(input: &[u8]) -> Result<Answer, Error> {
    let essay = parse(input)?;
    Ok((text(|out| solve(&essay).write_to(out)), Vec::new()))
}

pub(super) fn size(input: &[u8]) -> Result<usize, Error> {
    let essay = parse(input)?;
    Ok(essay.dictionary().pairs().len() + essay.words().len())
}

pub(super) fn rows(input: &[u8]) -> Result<Vec<Row>, Error> {
    let essay = parse(input)?;
    let pairs = essay
        .dictionary()
        .pairs()
        .map(|(swedish, foreign)| Row::new(PAIR, None, &[swedish, foreign]));
    Ok(pairs.chain(essay.words().map(|word| Row::new(TEXT_WORD, None, &[word]))).collect())
}

/// A word of the text that has lost all its pairs goes too.
pub(super) fn input(rows: &[&Row]) -> Vec<u8> {
    let dictionary: Dictionary =
        with_role(rows, PAIR).map(|row| (&row.names[0], &row.names[1])).collect();
    let words = with_role(rows, TEXT_WORD).map(|row| &row.names[0]);
    let essay = Essay::new(&dictionary, words.filter(|word| dictionary.contains(word)));
    text(|out| essay.write_to(out))
}
