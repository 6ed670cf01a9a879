use std::collections::HashSet;
use std::io::Read;

use itertools::Itertools;
use judge_io::{BStr, CheckError, Checker, Reader, Word, quote};

use crate::{Dictionary, read, solve};

/// Whether `output` is a right answer to `input`. Any synonym will do. Spacing does not
/// matter; letter case does.
///
/// # Errors
///
/// The first wrong word, or why no verdict could be reached.
pub fn check(input: &mut Reader<impl Read>, output: impl Read) -> Result<(), CheckError> {
    let essay = read(input).map_err(CheckError::Input)?;
    let mut synonymy = Synonymy::new(essay.dictionary());
    let mut checker = Checker::new(output);
    for (edit, nth) in solve(&essay).edits().zip(1_usize..) {
        let original = edit.original();
        if let Some(example) = edit.replacement().map(quote) {
            checker.expect_with(
                |word| synonymy.holds(original, word),
                format_args!(
                    "a synonym of {} (text word {nth}), such as {example}",
                    quote(original)
                ),
            )?;
        } else {
            let what = format_args!("text word {nth}, which has no synonym");
            checker.expect(Word::new(original), what)?;
        }
    }
    checker.finish()
}

/// Says of any two words whether they are synonyms.
struct Synonymy<'a> {
    dictionary: &'a Dictionary,
    /// For each Swedish word, its foreign words, sorted.
    translations: Vec<Vec<u32>>,
    /// Remembered, so that a text which repeats a word with many translations stays quick.
    confirmed: HashSet<[u32; 2]>,
}

impl<'a> Synonymy<'a> {
    fn new(dictionary: &'a Dictionary) -> Self {
        let mut translations = vec![Vec::new(); dictionary.swedish.len()];
        for pair in dictionary.numbered_pairs().sorted_unstable().dedup() {
            translations[pair.swedish as usize].push(pair.foreign);
        }
        Self { dictionary, translations, confirmed: HashSet::new() }
    }

    fn holds(&mut self, original: &BStr, other: Word<'_>) -> bool {
        let numbers = [Word::new(original), other].map(|word| self.dictionary.swedish.number(word));
        let [Some(original), Some(other)] = numbers else { return false };
        let words = [original, other];
        let holds = original != other && (self.confirmed.contains(&words) || self.share(words));
        if holds {
            self.confirmed.insert(words);
        }
        holds
    }

    fn share(&self, words: [u32; 2]) -> bool {
        let mut translations = words.map(|word| &self.translations[word as usize]);
        translations.sort_by_key(|foreign| foreign.len());
        let [fewer, more] = translations;
        fewer.iter().any(|foreign| more.binary_search(foreign).is_ok())
    }
}
