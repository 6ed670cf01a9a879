use std::fmt;
use std::io::{self, Write};

use itertools::{Itertools, izip};
use judge_io::{BStr, Word, write_words};

use crate::Dictionary;
use crate::input::Text;
use crate::pair::Entry;

/// The text of an [`Essay`](crate::Essay), with its synonyms. It displays in the judge's format.
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Rewrite<'a> {
    pub(crate) dictionary: &'a Dictionary,
    pub(crate) text: &'a Text,
    /// For each word, the pair of its synonym and the foreign word that they share.
    pub(crate) ways_back: Vec<Option<Entry>>,
}

impl<'a> Rewrite<'a> {
    /// The words of the new text.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'a BStr> + Clone {
        self.new_words().map(Word::as_bstr)
    }

    /// What became of each word.
    pub fn edits(&self) -> impl ExactSizeIterator<Item = Edit<'a>> + Clone {
        let Dictionary { swedish, foreign, pairs, .. } = self.dictionary;
        let words = izip!(self.text.words.names(), &self.text.swedish, &self.ways_back);
        words.map(|(word, id, way_back)| Edit {
            original: word.as_bstr(),
            replacement: way_back.map(|entry| swedish.name(pairs[entry].swedish).as_bstr()),
            link: way_back.map(|entry| foreign.name(pairs[entry].foreign).as_bstr()),
            is_known: id.is_some(),
        })
    }

    /// Writes the answer in the judge's format. It does not flush; buffer `out`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        if self.ways_back.is_empty() {
            // The answer is one line, even with no words on it.
            return out.write_all(b"\n");
        }
        write_words(out, self.new_words(), b' ')
    }

    fn new_words(&self) -> impl ExactSizeIterator<Item = Word<'a>> + Clone {
        let Dictionary { swedish, pairs, .. } = self.dictionary;
        let words = self.text.words.names().zip(&self.ways_back);
        words.map(|(word, way_back)| {
            way_back.map_or(word, |entry| swedish.name(pairs[entry].swedish))
        })
    }
}

impl fmt::Display for Rewrite<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.words().format(" "))
    }
}

impl fmt::Debug for Rewrite<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.edits()).finish()
    }
}

/// What became of one word of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edit<'a> {
    original: &'a BStr,
    replacement: Option<&'a BStr>,
    link: Option<&'a BStr>,
    is_known: bool,
}

impl<'a> Edit<'a> {
    /// The word as the text had it.
    pub fn original(&self) -> &'a BStr {
        self.original
    }

    /// The synonym that replaces it, if it has one.
    pub fn replacement(&self) -> Option<&'a BStr> {
        self.replacement
    }

    /// The foreign word that it shares with its replacement.
    pub fn link(&self) -> Option<&'a BStr> {
        self.link
    }

    /// Whether the original is a Swedish word of the dictionary.
    pub fn is_known(&self) -> bool {
        self.is_known
    }
}
