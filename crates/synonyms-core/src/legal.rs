//! The rules of a legal dictionary that no field can state. Only a strict reader needs them.

use judge_io::{Batch, Error, NameTable, Remarks, Word, quote};

use crate::Dictionary;

/// Inserts pairs one by one, each after holding it against those before it.
pub(crate) fn insert_legal_pairs(
    dictionary: &mut Dictionary,
    earlier: &mut NameTable,
    [swedish, foreign]: [Batch<'_>; 2],
    remarks: &Remarks<'_>,
) -> Result<(), Error> {
    for (swedish, foreign) in swedish.words().zip(foreign.words()) {
        require_separate_languages(dictionary, [swedish, foreign], remarks)?;
        require_new_pair(earlier, [swedish, foreign], remarks)?;
        dictionary.insert(swedish, foreign);
    }
    Ok(())
}

/// No word is in both languages. The `dictionary` has the pairs before this one.
fn require_separate_languages(
    dictionary: &Dictionary,
    [swedish, foreign]: [Word<'_>; 2],
    remarks: &Remarks<'_>,
) -> Result<(), Error> {
    let require = |word, is_legal| {
        remarks.require(word, is_legal, format_args!("{} is in both languages", quote(word)))
    };
    require(swedish, dictionary.foreign.id(swedish).is_none())?;
    require(foreign, foreign != swedish && !dictionary.contains(foreign))
}

/// No pair stands twice. This one is added to the `earlier` ones.
fn require_new_pair(
    earlier: &mut NameTable,
    [swedish, foreign]: [Word<'_>; 2],
    remarks: &Remarks<'_>,
) -> Result<(), Error> {
    let count = earlier.len();
    earlier.insert(Word::new(&[swedish.as_ref(), foreign.as_ref()].join(&b' ')));
    let is_new = earlier.len() > count;
    remarks.require(
        foreign,
        is_new,
        format_args!("{} is paired with {} twice", quote(swedish), quote(foreign)),
    )
}
