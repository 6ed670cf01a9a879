use std::borrow::Borrow;
use std::fmt;

use judge_io::{BStr, Batch, NameList, Word};

use crate::Dictionary;
use crate::pair::Swedish;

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
    /// If the words reach 4 GiB.
    pub fn new(dictionary: D, words: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut essay = Self::with_no_words(dictionary);
        essay.extend(words);
        essay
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
        self.text.words.names().map(Word::as_bstr)
    }

    pub(crate) fn with_no_words(dictionary: D) -> Self {
        Self { dictionary, text: Text::default() }
    }

    /// Adds words to the text, and returns those that the dictionary lacks.
    pub(crate) fn add_words<'a>(&mut self, words: Batch<'a>) -> Vec<Word<'a>> {
        let Text { words: spellings, swedish } = &mut self.text;
        let first = swedish.len();
        spellings.push_all(words);
        swedish.extend(self.dictionary.borrow().swedish.id_all(words));
        let words = words.words().zip(&swedish[first..]);
        words.filter_map(|(word, id)| id.is_none().then_some(word)).collect()
    }
}

/// Adds words to the text.
impl<D: Borrow<Dictionary>, W: AsRef<[u8]>> Extend<W> for Essay<D> {
    fn extend<I: IntoIterator<Item = W>>(&mut self, words: I) {
        for word in words {
            let word = Word::new(&word);
            self.text.words.push(word);
            self.text.swedish.push(self.dictionary().swedish.id(word));
        }
    }
}

/// Words that have been looked up in a dictionary.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Text {
    pub(crate) words: NameList,
    /// Each word's number, if the dictionary has it.
    pub(crate) swedish: Vec<Option<Swedish>>,
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words.fmt(f)
    }
}
