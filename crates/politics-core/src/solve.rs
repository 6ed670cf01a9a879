//! The rules.
//!
//! The answer is a stable sort of the supporters by their candidate's place. Comparing names
//! would cost O(m log m) lookups. But a [`Canvass`] numbers its candidates in the order of
//! the answer, listed ones first, so a counting sort does it in two passes.

use crate::answer::Member;
use crate::{Canvass, Roster};

/// Orders the supporters by candidate, in time linear in the canvass.
pub fn solve(canvass: &Canvass) -> Roster<'_> {
    let mut group_starts = group_ends(canvass);
    let mut order = vec![Member::default(); canvass.choices.len()];
    // Each group fills from its end, with the last supporter first: that keeps the order of
    // the input, and leaves the group's start behind.
    for (index, (name, &candidate)) in
        canvass.supporters.refs().zip(&canvass.choices).enumerate().rev()
    {
        let start = &mut group_starts[candidate as usize];
        *start -= 1;
        order[*start as usize] = Member { name, index: index as u32 };
    }
    Roster { canvass, order, group_starts }
}

/// For each candidate, how many supporters stand in that group or before it.
fn group_ends(canvass: &Canvass) -> Vec<u32> {
    let mut ends = vec![0; canvass.candidates.len()];
    for &candidate in &canvass.choices {
        ends[candidate as usize] += 1;
    }
    let mut total = 0;
    for end in &mut ends {
        total += *end;
        *end = total;
    }
    ends
}
