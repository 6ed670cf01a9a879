use std::fmt;

use itertools::Itertools;
use judge_io::{BStr, Batch, Id, NameList, Roll, Word};

/// Listed candidates are numbered first, in the list's order, and then write-ins as they come.
pub(crate) type Candidate = Id<'C'>;

/// One case: a party's list of candidates, and who supports whom.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Canvass {
    pub(crate) candidates: Roll<'C'>,
    pub(crate) supporters: NameList,
    /// The candidate of each supporter.
    pub(crate) choices: Vec<Candidate>,
}

impl Canvass {
    /// A canvass with this list and no supporters. A repeated candidate keeps the first place.
    ///
    /// # Panics
    ///
    /// If the candidates' names reach 4 GiB.
    pub fn new(candidates: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        Self { candidates: Roll::new(candidates), ..Self::default() }
    }

    /// Adds a supporter of `candidate`, who is a write-in unless listed.
    ///
    /// # Panics
    ///
    /// If the supporters' or the candidates' names reach 4 GiB.
    pub fn add_supporter(&mut self, name: impl AsRef<[u8]>, candidate: impl AsRef<[u8]>) {
        self.supporters.push(Word::new(&name));
        self.choices.push(self.candidates.insert(Word::new(&candidate)));
    }

    /// The list of candidates, as it was given.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &BStr> + Clone {
        self.candidates.list().map(Word::as_bstr)
    }

    /// Each supporter's name and candidate, as they were given.
    pub fn supporters(&self) -> impl ExactSizeIterator<Item = (&BStr, &BStr)> + Clone {
        let choices = self.choices.iter().map(|&choice| self.candidates.name(choice).as_bstr());
        self.supporters.names().map(Word::as_bstr).zip(choices)
    }

    pub(crate) fn last_supporter(&self) -> Option<(&BStr, &BStr)> {
        let choice = self.candidates.name(*self.choices.last()?);
        let name = self.supporters.follow(self.supporters.refs().next_back()?);
        Some((name.as_bstr(), choice.as_bstr()))
    }

    /// Lists a candidate, and says whether they are new.
    #[inline]
    pub(crate) fn add_candidate(&mut self, name: Word<'_>) -> bool {
        self.candidates.add_to_list(name)
    }

    #[inline]
    pub(crate) fn add_supporters(&mut self, names: Batch<'_>, candidates: Batch<'_>) {
        self.supporters.push_all(names);
        self.choices.extend(self.candidates.insert_all(candidates));
    }

    pub(crate) fn clear(&mut self) {
        self.candidates.clear();
        self.supporters.clear();
        self.choices.clear();
    }
}

/// Adds supporters, each as a name and a candidate.
impl<N: AsRef<[u8]>, C: AsRef<[u8]>> Extend<(N, C)> for Canvass {
    fn extend<I: IntoIterator<Item = (N, C)>>(&mut self, supporters: I) {
        for (name, candidate) in supporters {
            self.add_supporter(name, candidate);
        }
    }
}

impl fmt::Debug for Canvass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvass")
            .field("candidates", &self.candidates().collect_vec())
            .field("supporters", &self.supporters().collect_vec())
            .finish_non_exhaustive()
    }
}
