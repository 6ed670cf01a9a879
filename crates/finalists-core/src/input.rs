use judge_io::{BStr, NameTable, Word};

/// The registered contestants, the ranklists of the preliminary contests, and the emails.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Season {
    pub(crate) seats: usize,
    /// Everyone who is named anywhere. The registered have the lowest numbers.
    pub(crate) people: NameTable,
    /// How many of `people` are registered.
    pub(crate) registered: u32,
    /// The registrations as they were given, with any repeats.
    pub(crate) registrations: Vec<u32>,
    /// All ranklists, end to end, as the bits of each [`Entry`].
    pub(crate) entries: Vec<u32>,
    /// Where each contest starts in `entries`.
    contest_starts: Vec<usize>,
    /// For each person, the last contest that ranks them, counted from 1.
    last_ranked_in: Vec<u32>,
    pub(crate) emails: Vec<Email>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Email {
    pub(crate) sender: u32,
    pub(crate) contest: usize,
}

impl Season {
    /// A season with `seats` for each contest, these registered IDs, and no contests or
    /// emails. A repeated ID counts once.
    ///
    /// # Panics
    ///
    /// Here and in the `add_` methods, if the different IDs reach 4 GiB.
    pub fn new(seats: usize, registered: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut season = Self::with_seats(seats);
        for id in registered {
            season.registrations.push(season.people.insert(Word::new(&id)));
        }
        season.registered = season.people.len() as u32;
        season
    }

    /// Adds the next contest, best first. A repeated ID keeps its better place.
    ///
    /// # Panics
    ///
    /// If the contests would number 2³².
    pub fn add_contest(&mut self, ranklist: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        self.start_contest();
        let first = self.entries.len();
        self.entries.extend(ranklist.into_iter().map(|id| self.people.insert(Word::new(&id))));
        self.flag_repeats(first).for_each(drop);
    }

    /// Adds the newest email: `id` asks to advance from `contest`, counted from 0.
    pub fn add_email(&mut self, id: impl AsRef<[u8]>, contest: usize) {
        let sender = self.people.insert(Word::new(&id));
        self.emails.push(Email { sender, contest });
    }

    /// How many people each contest may send.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The registered IDs, as they were given.
    pub fn registered(&self) -> impl ExactSizeIterator<Item = &BStr> + Clone {
        self.registrations.iter().map(|&person| self.id(person))
    }

    /// Each contest's ranklist, as it was given.
    pub fn contests(
        &self,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &BStr> + Clone> + Clone {
        (0..self.contest_count())
            .map(|contest| self.ranklist(contest).map(|entry| self.id(entry.person())))
    }

    /// Each email's sender and contest, as they were given.
    pub fn emails(&self) -> impl ExactSizeIterator<Item = (&BStr, usize)> + Clone {
        self.emails.iter().map(|email| (self.id(email.sender), email.contest))
    }

    pub(crate) fn with_seats(seats: usize) -> Self {
        Self { seats, ..Self::default() }
    }

    pub(crate) fn start_contest(&mut self) {
        assert!(self.contest_count() < u32::MAX as usize, "a season has too many contests");
        self.contest_starts.push(self.entries.len());
    }

    /// Goes through the last ranklist's entries from `first` on, flags those that repeat a
    /// person, and says of each whether it does.
    #[inline]
    pub(crate) fn flag_repeats(&mut self, first: usize) -> impl Iterator<Item = bool> {
        let contest = self.contest_count() as u32;
        self.last_ranked_in.resize(self.people.len(), 0);
        let last_ranked_in = &mut self.last_ranked_in[..];
        self.entries[first..].iter_mut().map(move |entry| {
            let is_repeat =
                std::mem::replace(&mut last_ranked_in[*entry as usize], contest) == contest;
            if is_repeat {
                *entry |= Entry::REPEAT;
            }
            is_repeat
        })
    }

    pub(crate) fn id(&self, person: u32) -> &BStr {
        self.people.name(person).as_bstr()
    }

    pub(crate) fn contest_count(&self) -> usize {
        self.contest_starts.len()
    }

    pub(crate) fn ranklist(&self, contest: usize) -> impl ExactSizeIterator<Item = Entry> + Clone {
        let end = self.contest_starts.get(contest + 1).copied().unwrap_or(self.entries.len());
        self.entries[self.contest_starts[contest]..end].iter().copied().map(Entry)
    }

    /// Whether an entry takes a rank: it is registered, and not a repeat.
    #[inline]
    pub(crate) fn takes_rank(&self, entry: Entry) -> bool {
        entry.0 < self.registered
    }

    pub(crate) fn has_competed(&self, person: u32) -> bool {
        self.last_ranked_in.get(person as usize).is_some_and(|&contest| contest > 0)
    }
}
