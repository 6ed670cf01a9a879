use std::collections::HashSet;
use std::io::Read;

use judge_io::{BStr, CheckError, Checker, Reader, Word, quote};

use crate::pair::Swedish;
use crate::{Dictionary, read, solve};

/// Whether `output` is a right answer to `input`. Any synonym will do. Letter case
/// matters, and spacing does not, as for the official checker.
///
/// It takes linear time for the answer of [`solve`]. Other synonyms have to be looked for, and
/// for an input of N words that is about N^1.5 steps at worst.
///
/// # Errors
///
/// The first wrong word, or why no verdict could be reached.
pub fn check(input: &mut Reader<impl Read>, output: impl Read) -> Result<(), CheckError> {
    let essay = read(input).map_err(CheckError::Input)?;
    let mut confirmed = HashSet::new();
    let mut checker = Checker::new(output);
    for (edit, nth) in solve(&essay).edits().zip(1_usize..) {
        let original = edit.original();
        if let Some(example) = edit.replacement() {
            let is_right = |word: Word<'_>| {
                word.as_bstr() == example
                    || are_synonyms(essay.dictionary(), [original, word.as_bstr()], &mut confirmed)
            };
            let original = quote(original);
            let example = quote(example);
            let expected =
                format_args!("a synonym of {original} (text word {nth}), such as {example}");
            checker.expect_with(is_right, expected)?;
        } else {
            let what = format_args!("text word {nth}, which has no synonym");
            checker.expect(Word::new(original), what)?;
        }
    }
    checker.finish()
}

/// Remembers the pairs that it has `confirmed`, so that a text which repeats a word with many
/// translations stays quick.
fn are_synonyms(
    dictionary: &Dictionary,
    words: [&BStr; 2],
    confirmed: &mut HashSet<[Swedish; 2]>,
) -> bool {
    let [Some(word), Some(other)] = words.map(|word| dictionary.swedish.id(Word::new(word))) else {
        return false;
    };
    let words = [word, other];
    confirmed.contains(&words)
        || (dictionary.thesaurus().are_synonyms(words) && confirmed.insert(words))
}
