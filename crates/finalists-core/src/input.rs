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
    registrations: Vec<u32>,
    /// All ranklists, end to end.
    entries: Vec<Entry>,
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
            season.register(Word::new(&id));
        }
        season
    }

    /// Adds the next contest, best first. A repeated ID keeps its better place.
    ///
    /// # Panics
    ///
    /// If the contests would number 2³².
    pub fn add_contest(&mut self, ranklist: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        self.start_contest();
        for id in ranklist {
            self.push_entry(Word::new(&id));
        }
    }

    /// Adds the newest email: `id` asks to advance from `contest`, counted from 0.
    pub fn add_email(&mut self, id: impl AsRef<[u8]>, contest: usize) {
        let sender = self.person(Word::new(&id));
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
            .map(|contest| self.ranklist(contest).iter().map(|entry| self.id(entry.person())))
    }

    /// Each email's sender and contest, as they were given.
    pub fn emails(&self) -> impl ExactSizeIterator<Item = (&BStr, usize)> + Clone {
        self.emails.iter().map(|email| (self.id(email.sender), email.contest))
    }

    pub(crate) fn with_seats(seats: usize) -> Self {
        Self { seats, ..Self::default() }
    }

    /// Registers an ID, before any contest or email. Returns the person, and whether it is new.
    pub(crate) fn register(&mut self, id: Word<'_>) -> (u32, bool) {
        let person = self.person(id);
        let is_new = person == self.registered;
        self.registered += u32::from(is_new);
        self.registrations.push(person);
        (person, is_new)
    }

    pub(crate) fn start_contest(&mut self) {
        assert!(self.contest_count() < u32::MAX as usize, "a season has too many contests");
        self.contest_starts.push(self.entries.len());
    }

    /// Adds an ID to the end of the last ranklist.
    #[inline]
    pub(crate) fn push_entry(&mut self, id: Word<'_>) -> Entry {
        let (person, contest) = (self.person(id), self.contest_count() as u32);
        let last = std::mem::replace(&mut self.last_ranked_in[person as usize], contest);
        let entry = Entry(if last == contest { person | Entry::REPEAT } else { person });
        self.entries.push(entry);
        entry
    }

    /// The number of the person with this ID.
    #[inline]
    pub(crate) fn person(&mut self, id: Word<'_>) -> u32 {
        let (person, is_new) = self.people.insert(id);
        if is_new {
            self.last_ranked_in.push(0);
        }
        person
    }

    pub(crate) fn id(&self, person: u32) -> &BStr {
        self.people.name(person).as_bstr()
    }

    pub(crate) fn contest_count(&self) -> usize {
        self.contest_starts.len()
    }

    pub(crate) fn ranklist(&self, contest: usize) -> &[Entry] {
        let end = self.contest_starts.get(contest + 1).copied().unwrap_or(self.entries.len());
        &self.entries[self.contest_starts[contest]..end]
    }

    /// Whether an entry takes a rank: it is registered, and not a repeat.
    #[inline]
    pub(crate) fn takes_rank(&self, entry: Entry) -> bool {
        entry.0 < self.registered
    }

    pub(crate) fn has_competed(&self, person: u32) -> bool {
        self.last_ranked_in[person as usize] > 0
    }
}
