use judge_io::{BStr, NameTable, Word};

use crate::ranklists::Ranklists;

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
    pub(crate) ranklists: Ranklists,
    pub(crate) emails: Vec<Email>,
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
        self.ranklists.start_next();
        let first = self.ranklists.entries.len();
        for id in ranklist {
            self.ranklists.entries.push(self.people.insert(Word::new(&id)));
        }
        self.ranklists.flag_repeats(first, self.people.len()).for_each(drop);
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
        (0..self.ranklists.len())
            .map(|contest| self.ranklists.get(contest).map(|entry| self.id(entry.person())))
    }

    /// Each email's sender and contest, as they were given.
    pub fn emails(&self) -> impl ExactSizeIterator<Item = (&BStr, usize)> + Clone {
        self.emails.iter().map(|email| (self.id(email.sender), email.contest))
    }

    pub(crate) fn with_seats(seats: usize) -> Self {
        Self { seats, ..Self::default() }
    }

    pub(crate) fn id(&self, person: u32) -> &BStr {
        self.people.name(person).as_bstr()
    }
}
