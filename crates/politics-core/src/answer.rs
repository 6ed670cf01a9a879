//! What a [`Roster`] tells.

use std::fmt;
use std::io::{self, Write};

use judge_io::{BStr, Word, write_words};

use crate::input::Candidate;
use crate::solve::{Roster, sort_by_candidate};

impl<'a> Roster<'a> {
    /// The supporters' names, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &'a BStr> + Clone {
        self.words().map(Word::as_bstr)
    }

    /// The supporters, in order.
    pub fn supporters(&self) -> impl ExactSizeIterator<Item = Supporter<'a>> + Clone {
        (0..self.names.len()).map(|place| self.supporter(place))
    }

    /// A group for each listed candidate, even one with no supporter, then for each write-in.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = Group<'_>> + Clone {
        self.canvass.candidates.ids().map(|candidate| Group { roster: self, candidate })
    }

    /// Writes the answer in the judge's format. It does not flush; buffer `out`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_to(&self, out: impl Write) -> io::Result<()> {
        write_words(out, self.words(), b'\n')
    }

    fn words(&self) -> impl ExactSizeIterator<Item = Word<'a>> + Clone {
        (0..self.names.len()).map(|place| self.word(place))
    }

    #[inline]
    fn word(&self, place: usize) -> Word<'a> {
        self.canvass.supporters.follow_nth(&self.names, place)
    }

    fn supporter(&self, place: usize) -> Supporter<'a> {
        let indices = self.indices.get_or_init(|| sort_by_candidate(self.canvass, 0..).0);
        Supporter { name: self.word(place).as_bstr(), index: indices[place] as usize }
    }
}

impl PartialEq for Roster<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.canvass == other.canvass
    }
}

impl Eq for Roster<'_> {}

impl fmt::Display for Roster<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.names().try_for_each(|name| writeln!(f, "{name}"))
    }
}

impl fmt::Debug for Roster<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.groups()).finish()
    }
}

/// One candidate's supporters.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    roster: &'a Roster<'a>,
    candidate: Candidate,
}

impl<'a> Group<'a> {
    /// The candidate's name.
    pub fn candidate(&self) -> &'a BStr {
        self.roster.canvass.candidates.name(self.candidate).as_bstr()
    }

    /// Whether the candidate is missing from the list.
    pub fn is_write_in(&self) -> bool {
        !self.roster.canvass.candidates.is_listed(self.candidate)
    }

    /// The supporters, in the order of the input.
    pub fn supporters(&self) -> impl ExactSizeIterator<Item = Supporter<'a>> + Clone + use<'a> {
        let roster = self.roster;
        roster.groups.places(self.candidate).map(move |place| roster.supporter(place))
    }

    pub(crate) fn words(self) -> impl ExactSizeIterator<Item = Word<'a>> + Clone {
        self.roster.groups.places(self.candidate).map(move |place| self.roster.word(place))
    }
}

impl fmt::Debug for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Group")
            .field("candidate", &self.candidate())
            .field("is_write_in", &self.is_write_in())
            .field("supporters", &self.supporters().collect::<Vec<_>>())
            .finish()
    }
}

/// A supporter in a [`Roster`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Supporter<'a> {
    name: &'a BStr,
    index: usize,
}

impl<'a> Supporter<'a> {
    /// The supporter's name.
    pub fn name(&self) -> &'a BStr {
        self.name
    }

    /// The supporter's place in the input, from 0.
    pub fn index(&self) -> usize {
        self.index
    }
}
