use std::fmt;
use std::io::{self, Write};

use judge_io::{BStr, NameRef, Word, write_words};

use crate::Canvass;

/// The supporters of a [`Canvass`], in order and in groups.
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Roster<'a> {
    pub(crate) canvass: &'a Canvass,
    /// The supporters, in the order of the answer.
    pub(crate) order: Vec<Member>,
    /// For each candidate, where the group starts in `order`.
    pub(crate) group_starts: Vec<u32>,
}

/// A supporter's name, and place in the input.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Member {
    pub(crate) name: NameRef,
    pub(crate) index: u32,
}

impl<'a> Roster<'a> {
    /// The supporters' names, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &'a BStr> + Clone {
        self.words().map(Word::as_bstr)
    }

    /// The supporters, in order.
    pub fn supporters(&self) -> impl ExactSizeIterator<Item = Supporter<'a>> + Clone {
        self.order.iter().map(|&member| Supporter::new(self.canvass, member))
    }

    /// A group for each listed candidate, even one with no supporter, then for each write-in.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = Group<'_>> + Clone {
        self.group_starts.iter().enumerate().map(|(candidate, &start)| {
            let end =
                self.group_starts.get(candidate + 1).map_or(self.order.len(), |&end| end as usize);
            let members = &self.order[start as usize..end];
            Group { canvass: self.canvass, candidate: candidate as u32, members }
        })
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
        self.order.iter().map(|member| self.canvass.supporters.follow(member.name))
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
    canvass: &'a Canvass,
    candidate: u32,
    members: &'a [Member],
}

impl<'a> Group<'a> {
    /// The candidate's name.
    pub fn candidate(&self) -> &'a BStr {
        self.canvass.candidates.name(self.candidate).as_bstr()
    }

    /// Whether the candidate is missing from the list.
    pub fn is_write_in(&self) -> bool {
        self.candidate >= self.canvass.listed
    }

    /// The supporters, in the order of the input.
    pub fn supporters(&self) -> impl ExactSizeIterator<Item = Supporter<'a>> + Clone + use<'a> {
        let canvass = self.canvass;
        self.members.iter().map(move |&member| Supporter::new(canvass, member))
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
    fn new(canvass: &'a Canvass, Member { name, index }: Member) -> Self {
        Self { name: canvass.supporters.follow(name).as_bstr(), index: index as usize }
    }

    /// The supporter's name.
    pub fn name(&self) -> &'a BStr {
        self.name
    }

    /// The supporter's place in the input, from 0.
    pub fn index(&self) -> usize {
        self.index
    }
}
