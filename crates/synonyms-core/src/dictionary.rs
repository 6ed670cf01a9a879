use std::fmt;
use std::sync::OnceLock;

use judge_io::{BStr, Batch, IdVec, Roll, Word};

use crate::links::Links;
use crate::pair::Pair;
use crate::thesaurus::Thesaurus;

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

    /// The links are made at the first lookup. Kept up while a long list is read, they would push
    /// the name tables out of the cache.
    #[inline]
    pub(crate) fn links(&self) -> &Links {
        self.links.get_or_init(|| {
            let mut links = Links::default();
            links.catch_up(&self.pairs);
            links
        })
    }

    pub(crate) fn thesaurus(&self) -> &Thesaurus {
        self.thesaurus.get_or_init(|| {
            Thesaurus::new(&self.pairs, self.swedish.ids().len(), self.foreign.ids().len())
        })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_insert_extends_the_links_and_a_lookup_rebuilds_nothing() {
        let mut dictionary = Dictionary::from_iter([("bil", "car")]);
        assert_eq!(dictionary.synonym("bil"), None);
        dictionary.insert("vagn", "car");
        assert_eq!(dictionary.links.get().map(|links| links.len), Some(2));
        assert_eq!(dictionary.synonym("bil").unwrap(), "vagn");
        assert!(dictionary.thesaurus.get().is_none());
        assert!(dictionary.synonyms("bil").eq(["vagn"]) && dictionary.thesaurus.get().is_some());
    }
}
