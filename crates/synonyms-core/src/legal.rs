//! The rules of a legal dictionary that no field can state. Only a strict reader needs them.

use std::collections::HashSet;

use judge_io::{Error, Remarks, Word, quote};

use crate::Dictionary;

/// No word is in both languages. The `dictionary` has the pairs before this one.
pub(crate) fn require_separate_languages(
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
pub(crate) fn require_new_pair(
    earlier: &mut HashSet<Vec<u8>>,
    [swedish, foreign]: [Word<'_>; 2],
    remarks: &Remarks<'_>,
) -> Result<(), Error> {
    let is_new = earlier.insert([swedish.as_ref(), foreign.as_ref()].join(&b' '));
    remarks.require(
        foreign,
        is_new,
        format_args!("{} is paired with {} twice", quote(swedish), quote(foreign)),
    )
}
