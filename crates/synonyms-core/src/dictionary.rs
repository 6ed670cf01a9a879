use std::fmt;
use std::sync::OnceLock;

use judge_io::{BStr, Batch, Id, IdVec, Roll, Word};

use crate::links::Links;
use crate::solve::way_back;
use crate::thesaurus::Thesaurus;

pub(crate) type Swedish = Id<'S'>;
pub(crate) type Foreign = Id<'F'>;
/// A pair's place in the dictionary.
pub(crate) type Entry = Id<'E'>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pair {
    pub(crate) swedish: Swedish,
    pub(crate) foreign: Foreign,
}

/// Pairs of a Swedish word and a foreign one, in order. The first lookup takes time linear in the
/// pairs, and later ones constant expected time.
#[derive(Clone, Default)]
pub struct Dictionary {
    pub(crate) swedish: Roll<'S'>,
    pub(crate) foreign: Roll<'F'>,
    pub(crate) pairs: IdVec<'E', Pair>,
    links: OnceLock<Links>,
    thesaurus: OnceLock<Thesaurus>,
}

impl Dictionary {
    /// An empty dictionary.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pair. A repeated pair changes no synonym.
    ///
    /// # Panics
    ///
    /// If one language's words reach 4 GiB, or the pairs number 2³².
    pub fn insert(&mut self, swedish: impl AsRef<[u8]>, foreign: impl AsRef<[u8]>) {
        let swedish = self.swedish.insert(Word::new(&swedish));
        let foreign = self.foreign.insert(Word::new(&foreign));
        self.pairs.push(Pair { swedish, foreign });
        self.update_indexes();
    }

    /// The synonym that replaces `word`: of its first translation that another Swedish word
    /// shares, the first such word.
    pub fn synonym(&self, word: impl AsRef<[u8]>) -> Option<&BStr> {
        let entry = way_back(self, self.swedish.id(Word::new(&word))?)?;
        Some(self.swedish.name(self.pairs[entry].swedish).as_bstr())
    }

    /// Every synonym of `word`, once: by its translations in order, and for each of those in the
    /// dictionary's order. So the first is [`synonym`](Self::synonym).
    ///
    /// The first call after a change builds an index, in time linear in the dictionary.
    ///
    /// ```
    /// let pairs = [("fort", "fast"), ("rask", "quick"), ("snabb", "quick"), ("snabb", "fast")];
    /// let dictionary = synonyms_core::Dictionary::from_iter(pairs);
    /// assert!(dictionary.synonyms("snabb").eq(["rask", "fort"]));
    /// ```
    pub fn synonyms<W: AsRef<[u8]>>(
        &self,
        word: W,
    ) -> impl Iterator<Item = &BStr> + Clone + use<'_, W> {
        let word = self.swedish.id(Word::new(&word));
        let synonyms = word.into_iter().flat_map(|word| self.thesaurus().synonyms(word));
        synonyms.map(|synonym| self.swedish.name(synonym).as_bstr())
    }

    /// Whether `word` is one of the Swedish words.
    pub fn contains(&self, word: impl AsRef<[u8]>) -> bool {
        self.swedish.id(Word::new(&word)).is_some()
    }

    /// Each Swedish word with its foreign one, as they were given.
    pub fn pairs(&self) -> impl ExactSizeIterator<Item = (&BStr, &BStr)> + Clone {
        self.pairs.iter().map(|pair| {
            (self.swedish.name(pair.swedish).as_bstr(), self.foreign.name(pair.foreign).as_bstr())
        })
    }

    pub(crate) fn insert_all(&mut self, swedish: Batch<'_>, foreign: Batch<'_>) {
        let pairs = self.swedish.insert_all(swedish).zip(self.foreign.insert_all(foreign));
        self.pairs.extend(pairs.map(|(swedish, foreign)| Pair { swedish, foreign }));
        self.update_indexes();
    }

    /// They are made on demand: between the batches of a long list they would crowd the cache.
    #[inline]
    pub(crate) fn links(&self) -> &Links {
        self.links.get_or_init(|| {
            let mut links = Links::default();
            links.catch_up(&self.pairs);
            links
        })
    }

    pub(crate) fn thesaurus(&self) -> &Thesaurus {
        self.thesaurus.get_or_init(|| Thesaurus::new(self))
    }

    fn update_indexes(&mut self) {
        if let Some(links) = self.links.get_mut() {
            links.catch_up(&self.pairs);
        }
        self.thesaurus.take();
    }
}

impl PartialEq for Dictionary {
    fn eq(&self, other: &Self) -> bool {
        self.pairs().eq(other.pairs())
    }
}

impl Eq for Dictionary {}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.pairs()).finish()
    }
}

/// Adds pairs, each as a Swedish word and a foreign one.
impl<S: AsRef<[u8]>, F: AsRef<[u8]>> Extend<(S, F)> for Dictionary {
    fn extend<I: IntoIterator<Item = (S, F)>>(&mut self, pairs: I) {
        for (swedish, foreign) in pairs {
            self.insert(swedish, foreign);
        }
    }
}

impl<S: AsRef<[u8]>, F: AsRef<[u8]>> FromIterator<(S, F)> for Dictionary {
    fn from_iter<I: IntoIterator<Item = (S, F)>>(pairs: I) -> Self {
        let mut dictionary = Self::new();
        dictionary.extend(pairs);
        dictionary
    }
}
