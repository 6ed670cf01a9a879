//! What a report says of an input, and of a wrong word.

use itertools::Itertools;
use judge_io::{Error, quote};
use synonyms_core::{parse, solve};

use crate::WrongWord;
use crate::wording::count;

pub(super) fn summary(input: &[u8]) -> Result<String, Error> {
    let essay = parse(input)?;
    let pairs = essay.dictionary().pairs();
    let swedish = pairs.clone().unique_by(|&(swedish, _)| swedish).count();
    let foreign = pairs.clone().unique_by(|&(_, foreign)| foreign).count();
    Ok(format!(
        "{} of {} and {}; a text of {}",
        count(pairs.len(), "pair"),
        count(swedish, "Swedish word"),
        count(foreign, "foreign word"),
        count(essay.words().len(), "word")
    ))
}

pub(super) fn reasons(input: &[u8], wrong: WrongWord<'_>) -> Result<Vec<String>, Error> {
    let essay = parse(input)?;
    let Some(edit) = solve(&essay).edits().nth(wrong.index) else {
        return Ok(vec![format!("The text has only {}.", count(essay.words().len(), "word"))]);
    };
    let reason = match edit.link().zip(edit.replacement()) {
        Some((link, synonym)) => {
            format!("It shares the translation {} with {}", quote(link), quote(synonym))
        }
        None => "No other word shares a translation with it, so it stays".into(),
    };
    Ok(vec![format!("Text word {} is {}. {reason}.", wrong.index + 1, quote(edit.original()))])
}
