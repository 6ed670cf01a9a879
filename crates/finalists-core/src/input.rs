use std::fmt;

use itertools::Itertools;
use judge_io::{BStr, Batch, Roll, Word};

use crate::ranklists::{Person, Ranklists};

/// The registered contestants, the ranklists of the preliminary contests, and the emails.
#[derive(Clone, Default)]
pub struct Season {
    /// How many seats each contest has.
    seats: usize,
    /// Everyone who is named anywhere. Its list is the registrations.
    pub(crate) people: Roll<'P'>,
    pub(crate) ranklists: Ranklists,
    pub(crate) emails: Vec<Email>,
}

#[derive(Clone, Copy)]
pub(crate) struct Email {
    pub(crate) sender: Person,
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
        Self { people: Roll::new(registered), ..Self::with_seats(seats) }
    }

    /// Adds the next contest, best first. A repeated ID keeps its better place.
    ///
    /// # Panics
    ///
    /// If the contests would number 2³².
    pub fn add_contest(&mut self, ranklist: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        self.start_contest();
        self.ranklists
            .extend_list(ranklist.into_iter().map(|id| self.people.insert(Word::new(&id))));
    }

    /// Adds the newest email: `id` asks to advance from `contest`, counted from 0.
    pub fn add_email(&mut self, id: impl AsRef<[u8]>, contest: usize) {
        let sender = self.person(Word::new(&id));
        self.add_email_from(sender, contest);
    }

    /// How many people each contest may send.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The registered IDs, as they were given.
    pub fn registered(&self) -> impl ExactSizeIterator<Item = &BStr> + Clone {
        self.people.list().map(Word::as_bstr)
    }

    /// Each contest's ranklist, as it was given.
    pub fn contests(
        &self,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &BStr> + Clone> + Clone {
        (0..self.ranklists.len())
            .map(|contest| self.ranklists.lines(contest).map(|line| self.id(line.person)))
    }

    /// Each email's sender and contest, as they were given.
    pub fn emails(&self) -> impl ExactSizeIterator<Item = (&BStr, usize)> + Clone {
        self.emails.iter().map(|email| (self.id(email.sender), email.contest))
    }

    pub(crate) fn with_seats(seats: usize) -> Self {
        Self { seats, ..Self::default() }
    }

    /// Registers `id`, and says whether it is new.
    pub(crate) fn register(&mut self, id: Word<'_>) -> bool {
        self.people.add_to_list(id)
    }

    pub(crate) fn start_contest(&mut self) {
        self.ranklists.start_list();
    }

    /// Adds `ids` to the newest contest, and returns those that it has already.
    pub(crate) fn rank<'a>(&mut self, ids: Batch<'a>) -> Vec<Word<'a>> {
        let repeats = self.ranklists.extend_list(self.people.insert_all(ids));
        repeats.into_iter().filter_map(|nth| ids.words().nth(nth)).collect()
    }

    pub(crate) fn add_email_from(&mut self, sender: Person, contest: usize) {
        self.emails.push(Email { sender, contest });
    }

    /// The person with this ID, who may be new.
    pub(crate) fn person(&mut self, id: Word<'_>) -> Person {
        self.people.insert(id)
    }

    pub(crate) fn id(&self, person: Person) -> &BStr {
        self.people.name(person).as_bstr()
    }
}

/// It compares IDs, since people's numbers depend on the order in which a season was built.
impl PartialEq for Season {
    fn eq(&self, other: &Self) -> bool {
        self.seats == other.seats
            && self.registered().eq(other.registered())
            && self.contests().len() == other.contests().len()
            && self.contests().zip(other.contests()).all(|(ours, theirs)| ours.eq(theirs))
            && self.emails().eq(other.emails())
    }
}

impl Eq for Season {}

impl fmt::Debug for Season {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Season")
            .field("seats", &self.seats())
            .field("registered", &self.registered().collect_vec())
            .field("contests", &self.contests().map(Itertools::collect_vec).collect_vec())
            .field("emails", &self.emails().collect_vec())
            .finish_non_exhaustive()
    }
}
