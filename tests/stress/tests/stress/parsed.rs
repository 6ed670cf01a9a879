//! Inputs as plain lists, for the solvers that have mistakes built in.

pub(crate) type Name<'a> = &'a [u8];

pub(crate) struct Case<'a> {
    pub(crate) listed: Vec<Name<'a>>,
    pub(crate) rows: Vec<(Name<'a>, Name<'a>)>,
}

pub(crate) struct Essay<'a> {
    pub(crate) pairs: Vec<(Name<'a>, Name<'a>)>,
    pub(crate) text: Vec<Name<'a>>,
}

pub(crate) struct Season<'a> {
    pub(crate) seats: usize,
    pub(crate) registered: Vec<Name<'a>>,
    pub(crate) contests: Vec<Vec<Name<'a>>>,
    pub(crate) emails: Vec<(Name<'a>, usize)>,
}

/// The rest of a tidy input.
pub(crate) struct Words<'a>(pub(crate) &'a [u8]);

impl<'a> Words<'a> {
    pub(crate) fn word(&mut self) -> Name<'a> {
        let (word, rest) =
            self.0.split_at(self.0.iter().position(u8::is_ascii_whitespace).unwrap());
        self.0 = &rest[1..];
        word
    }

    pub(crate) fn count(&mut self) -> usize {
        str::from_utf8(self.word()).unwrap().parse().unwrap()
    }

    pub(crate) fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.count()).map(|_| item(self)).collect()
    }
}

pub(crate) fn cases(input: &[u8]) -> Vec<Case<'_>> {
    let mut words = Words(input);
    let mut cases = Vec::new();
    while let (listed @ 1.., rows) = (words.count(), words.count()) {
        cases.push(Case {
            listed: (0..listed).map(|_| words.word()).collect(),
            rows: (0..rows).map(|_| (words.word(), words.word())).collect(),
        });
    }
    cases
}

pub(crate) fn essay(input: &[u8]) -> Essay<'_> {
    let mut words = Words(input);
    Essay { pairs: words.list(|it| (it.word(), it.word())), text: words.list(Words::word) }
}

pub(crate) fn season(input: &[u8]) -> Season<'_> {
    let mut words = Words(input);
    Season {
        seats: words.count(),
        registered: words.list(Words::word),
        contests: words.list(|it| it.list(Words::word)),
        emails: words.list(|it| (it.word(), it.count())),
    }
}
