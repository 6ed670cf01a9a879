use judge_io::{BStr, NameList, NameTable, Word};

/// One case: a party's list of candidates, and who supports whom.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Canvass {
    /// Numbered in the order of the answer: the listed ones, then the write-ins as they come.
    pub(crate) candidates: NameTable,
    /// How many of `candidates` are listed.
    pub(crate) listed: u32,
    /// The list as it was given, with any repeats.
    pub(crate) list: Vec<u32>,
    pub(crate) supporters: NameList,
    /// The candidate of each supporter.
    pub(crate) choices: Vec<u32>,
}

impl Canvass {
    /// A canvass with this list and no supporters. A repeated candidate keeps the first place.
    ///
    /// # Panics
    ///
    /// If the candidates' names reach 4 GiB.
    pub fn new(candidates: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut canvass = Self::default();
        for candidate in candidates {
            canvass.list.push(canvass.candidates.insert(Word::new(&candidate)));
        }
        canvass.listed = canvass.candidates.len() as u32;
        canvass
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
        self.list.iter().map(|&candidate| self.candidates.name(candidate).as_bstr())
    }

    /// Each supporter's name and candidate, as they were given.
    pub fn supporters(&self) -> impl ExactSizeIterator<Item = (&BStr, &BStr)> + Clone {
        let choices = self.choices.iter().map(|&choice| self.candidates.name(choice).as_bstr());
        self.supporters.names().map(Word::as_bstr).zip(choices)
    }

    pub(crate) fn clear(&mut self) {
        self.candidates.clear();
        self.listed = 0;
        self.list.clear();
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
