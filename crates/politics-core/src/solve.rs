//! The rule: the supporters of listed candidates come first, in the list's order; then those of
//! write-ins, in the order of first mention; and each group keeps the order of the input.
//!
//! That is a stable sort by the candidate's number, since a [`Canvass`] numbers its candidates
//! in just that order. The numbers are small, so a counting sort does it with no comparisons.

use std::iter::repeat_n;
use std::ops::Range;
use std::sync::OnceLock;

use judge_io::{IdVec, NameRef};

use crate::Canvass;
use crate::input::Candidate;

/// The supporters of a [`Canvass`], in order and in groups. It displays in the judge's format.
#[derive(Clone)]
#[must_use]
pub struct Roster<'a> {
    pub(crate) canvass: &'a Canvass,
    /// The supporters, in the order of the answer.
    pub(crate) names: Vec<NameRef>,
    pub(crate) groups: Groups,
    /// Their places in the input. These are sorted on demand, since an answer does not print them.
    pub(crate) indices: OnceLock<Vec<u32>>,
}

/// Orders the supporters by candidate, in time linear in the canvass.
#[inline]
pub fn solve(canvass: &Canvass) -> Roster<'_> {
    let (names, groups) = sort_by_candidate(canvass, canvass.supporters.refs());
    Roster { canvass, names, groups, indices: OnceLock::new() }
}

/// Puts one item for each supporter in the order of the answer.
pub(crate) fn sort_by_candidate<T: Clone + Default>(
    canvass: &Canvass,
    items: impl Iterator<Item = T>,
) -> (Vec<T>, Groups) {
    let mut next_place = group_starts(canvass);
    let mut sorted = vec![T::default(); canvass.choices.len()];
    for (item, &candidate) in items.zip(&canvass.choices) {
        sorted[next_place[candidate] as usize] = item;
        next_place[candidate] += 1;
    }
    (sorted, Groups { ends: next_place })
}

/// For each candidate, how many supporters the earlier candidates have.
fn group_starts(canvass: &Canvass) -> IdVec<'C', u32> {
    let mut counts: IdVec<'C', u32> = repeat_n(0, canvass.candidates.ids().len()).collect();
    for &candidate in &canvass.choices {
        counts[candidate] += 1;
    }
    let mut next_start = 0;
    for entry in counts.iter_mut() {
        let count = *entry;
        *entry = next_start;
        next_start += count;
    }
    counts
}

/// Where each candidate's supporters stand in the answer.
#[derive(Clone)]
pub(crate) struct Groups {
    ends: IdVec<'C', u32>,
}

impl Groups {
    pub(crate) fn places(&self, candidate: Candidate) -> Range<usize> {
        let previous = candidate.index().checked_sub(1).map(Candidate::new);
        let start = previous.map_or(0, |previous| self.ends[previous]);
        start as usize..self.ends[candidate] as usize
    }
}
