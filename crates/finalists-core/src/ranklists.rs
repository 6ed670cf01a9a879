/// The ranklists of all contests, with people by their numbers.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Ranklists {
    /// The lists end to end, as the bits of each [`Entry`]. New numbers are appended here, and
    /// then go through [`flag_repeats`](Self::flag_repeats).
    pub(crate) entries: Vec<u32>,
    /// Where each list starts in `entries`.
    starts: Vec<usize>,
    /// For each person, the last list that has them, counted from 1.
    last_ranked_in: Vec<u32>,
}

impl Ranklists {
    pub(crate) fn len(&self) -> usize {
        self.starts.len()
    }

    pub(crate) fn get(&self, contest: usize) -> impl ExactSizeIterator<Item = Entry> + Clone {
        let end = self.starts.get(contest + 1).copied().unwrap_or(self.entries.len());
        self.entries[self.starts[contest]..end].iter().copied().map(Entry)
    }

    pub(crate) fn has_person(&self, person: u32) -> bool {
        self.last_ranked_in.get(person as usize).is_some_and(|&list| list > 0)
    }

    pub(crate) fn start_next(&mut self) {
        assert!(self.len() < u32::MAX as usize, "a season has too many contests");
        self.starts.push(self.entries.len());
    }

    /// Goes through the entries from `first` on, whose numbers are below `people`. It flags
    /// those that their list already has, and says of each whether it is such a repeat.
    #[inline]
    pub(crate) fn flag_repeats(
        &mut self,
        first: usize,
        people: usize,
    ) -> impl Iterator<Item = bool> {
        let list = self.len() as u32;
        self.last_ranked_in.resize(people, 0);
        let last_ranked_in = &mut self.last_ranked_in[..];
        self.entries[first..].iter_mut().map(move |entry| {
            let is_repeat = std::mem::replace(&mut last_ranked_in[*entry as usize], list) == list;
            if is_repeat {
                *entry |= Entry::REPEAT;
            }
            is_repeat
        })
    }
}

impl PartialEq for Ranklists {
    /// Leaves out `last_ranked_in`, whose length depends on how the lists were built.
    fn eq(&self, other: &Self) -> bool {
        (&self.entries, &self.starts) == (&other.entries, &other.starts)
    }
}

/// A line of a ranklist: a person's number, and a flag if they also stand higher up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry(u32);

impl Entry {
    /// No person's number has this bit: so many different IDs would not fit their table.
    const REPEAT: u32 = 1 << 31;

    pub(crate) fn person(self) -> u32 {
        self.0 & !Self::REPEAT
    }

    pub(crate) fn is_repeat(self) -> bool {
        self.0 >= Self::REPEAT
    }

    /// Whether the entry takes a rank: it is one of the first `registered` people, and not a
    /// repeat, whose flag puts it above them all.
    #[inline]
    pub(crate) fn takes_rank(self, registered: u32) -> bool {
        self.0 < registered
    }
}
