use std::fmt;
use std::io::{self, Write};

use judge_io::{BStr, Word, write_words};

use crate::Dictionary;
use crate::dictionary::Pair;
use crate::input::{Term, Text};

/// The text of an [`Essay`](crate::Essay), with its synonyms.
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Rewrite<'a> {
    pub(crate) dictionary: &'a Dictionary,
    pub(crate) text: &'a Text,
    /// For each word, its synonym and the foreign word that they share.
    pub(crate) links: Vec<Option<Pair>>,
}

impl<'a> Rewrite<'a> {
    /// The words of the new text.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'a BStr> + Clone {
        self.new_words().map(Word::as_bstr)
    }

    /// What became of each word.
    pub fn edits(&self) -> impl ExactSizeIterator<Item = Edit<'a>> + Clone {
        let Dictionary { swedish, foreign, .. } = self.dictionary;
        self.text.terms.iter().zip(&self.links).map(|(&term, link)| Edit {
            original: self.text.spell(self.dictionary, term).as_bstr(),
            replacement: link.map(|link| swedish.name(link.swedish).as_bstr()),
            link: link.map(|link| foreign.name(link.foreign).as_bstr()),
            is_known: matches!(term, Term::Swedish(_)),
        })
    }

    /// Writes the answer in the judge's format. It does not flush; buffer `out`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        if self.links.is_empty() {
            // The answer is one line, even with no words on it.
            return out.write_all(b"\n");
        }
        write_words(out, self.new_words(), b' ')
    }

    fn new_words(&self) -> impl ExactSizeIterator<Item = Word<'a>> + Clone {
        self.text.terms.iter().zip(&self.links).map(|(&term, link)| {
            let term = link.map_or(term, |link| Term::Swedish(link.swedish));
            self.text.spell(self.dictionary, term)
        })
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
