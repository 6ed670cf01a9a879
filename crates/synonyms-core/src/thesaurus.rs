//! Every synonym of every word. Solving needs only the first, so this is built on demand.

use std::collections::HashSet;
use std::iter::repeat_n;

use itertools::Itertools;
use judge_io::IdVec;

use crate::pair::{Foreign, Pair, Swedish};

/// A dictionary's different pairs, found from either side in the dictionary's order.
#[derive(Clone)]
pub(crate) struct Thesaurus {
    pairs: HashSet<Pair>,
    translations: IdVec<'S', Vec<Foreign>>,
    meanings: IdVec<'F', Vec<Swedish>>,
}

impl Thesaurus {
    pub(crate) fn new(pairs: &[Pair], swedish_words: usize, foreign_words: usize) -> Self {
        let mut thesaurus = Self {
            pairs: HashSet::with_capacity(pairs.len()),
            translations: repeat_n(Vec::new(), swedish_words).collect(),
            meanings: repeat_n(Vec::new(), foreign_words).collect(),
        };
        for &pair in pairs {
            if thesaurus.pairs.insert(pair) {
                thesaurus.translations[pair.swedish].push(pair.foreign);
                thesaurus.meanings[pair.foreign].push(pair.swedish);
            }
        }
        thesaurus
    }

    pub(crate) fn synonyms(&self, word: Swedish) -> impl Iterator<Item = Swedish> + Clone {
        let ways_back = self.translations[word].iter().flat_map(|&foreign| &self.meanings[foreign]);
        ways_back.copied().filter(move |&other| other != word).unique()
    }

    /// Goes through the translations of the word that has fewer.
    pub(crate) fn are_synonyms(&self, mut words: [Swedish; 2]) -> bool {
        words.sort_by_key(|&word| self.translations[word].len());
        let [word, swedish] = words;
        let mut translations = self.translations[word].iter();
        word != swedish
            && translations.any(|&foreign| self.pairs.contains(&Pair { swedish, foreign }))
    }
}
