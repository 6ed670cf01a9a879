use std::borrow::Borrow;

use judge_io::{BStr, NameList, Word};

use crate::Dictionary;

/// A text, and the dictionary to rewrite it with.
///
/// `D` is a [`Dictionary`], or a way to share one: `&Dictionary`, `Arc<Dictionary>`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Essay<D = Dictionary> {
    dictionary: D,
    pub(crate) text: Text,
}

impl<D: Borrow<Dictionary>> Essay<D> {
    /// An essay of these words.
    ///
    /// # Panics
    ///
    /// If the words that the dictionary lacks reach 4 GiB.
    pub fn new(dictionary: D, words: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut essay = Self::from_parts(dictionary, Text::default());
        essay.extend(words);
        essay
    }

    pub(crate) fn from_parts(dictionary: D, text: Text) -> Self {
        Self { dictionary, text }
    }

    /// The dictionary.
    pub fn dictionary(&self) -> &Dictionary {
        self.dictionary.borrow()
    }

    /// Gives the dictionary back.
    pub fn into_dictionary(self) -> D {
        self.dictionary
    }

    /// The words, as they were given.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &BStr> + Clone {
        let (text, dictionary) = (&self.text, self.dictionary());
        text.terms.iter().map(move |&term| text.spell(dictionary, term).as_bstr())
    }
}

/// Adds words to the text.
impl<D: Borrow<Dictionary>, W: AsRef<[u8]>> Extend<W> for Essay<D> {
    fn extend<I: IntoIterator<Item = W>>(&mut self, words: I) {
        for word in words {
            let word = Word::new(&word);
            self.text.push(word, self.dictionary().swedish.number(word));
        }
    }
}

/// Words that have been looked up in a dictionary.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    pub(crate) terms: Vec<Term>,
    unknown: NameList,
}

/// A word of a text, by its number in the dictionary or among the text's unknown words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Swedish(u32),
    Unknown(u32),
}

impl Text {
    /// Adds a word, with its number if the dictionary has it.
    #[inline]
    pub(crate) fn push(&mut self, word: Word<'_>, number: Option<u32>) {
        let term = number.map_or_else(|| Term::Unknown(self.unknown.push(word)), Term::Swedish);
        self.terms.push(term);
    }

    #[inline]
    pub(crate) fn spell<'a>(&'a self, dictionary: &'a Dictionary, term: Term) -> Word<'a> {
        match term {
            Term::Swedish(number) => dictionary.swedish.name(number),
            Term::Unknown(number) => self.unknown.name(number),
        }
    }
}
