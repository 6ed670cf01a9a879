//! What a [`Lineup`] tells.

use std::fmt;
use std::io::{self, Write};

use judge_io::{BStr, write_words};

use crate::solve::{Lineup, Seat, direct_rights};
use crate::{Finalist, GivenUpRight, VoidEmail};

impl<'a> Lineup<'a> {
    /// The finalists' IDs, in byte order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = &'a BStr> + Clone {
        self.finalists().map(|finalist| finalist.id)
    }

    /// The finalists, in the byte order of their IDs.
    pub fn finalists(&self) -> impl ExactSizeIterator<Item = Finalist<'a>> + Clone {
        self.finalists.iter().map(|&Seat { placing, route }| Finalist {
            id: self.season.id(placing.person),
            contest: placing.contest,
            rank: placing.rank,
            route,
        })
    }

    /// The direct rights whose holders advance from another contest, by contest and rank.
    pub fn given_up_rights(&self) -> impl Iterator<Item = GivenUpRight<'a>> + Clone {
        direct_rights(self.season).filter_map(|right| {
            let kept = self.seat_of[right.person]?.placing;
            (kept != right).then(|| GivenUpRight {
                id: self.season.id(right.person),
                contest: right.contest,
                rank: right.rank,
                kept_contest: kept.contest,
            })
        })
    }

    /// The emails that decided nothing, oldest first.
    pub fn void_emails(&self) -> impl Iterator<Item = VoidEmail<'a>> + Clone {
        let emails = self.season.emails().zip(&self.void_reasons).enumerate();
        emails.filter_map(|(index, ((id, contest), &reason))| {
            Some(VoidEmail { id, contest, index, reason: reason? })
        })
    }

    /// For each contest, how many of its seats nobody was left to take.
    pub fn empty_seats(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.empty_seats.iter().copied()
    }

    /// Writes the answer in the judge's format. It does not flush; buffer `out`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_to(&self, out: impl Write) -> io::Result<()> {
        let ids = self.finalists.iter().map(|seat| self.season.people.name(seat.placing.person));
        write_words(out, ids, b'\n')
    }
}

impl fmt::Display for Lineup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ids().try_for_each(|id| writeln!(f, "{id}"))
    }
}

impl fmt::Debug for Lineup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.finalists()).finish()
    }
}
