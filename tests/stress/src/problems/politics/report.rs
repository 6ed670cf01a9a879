//! What a report says of an input, and of a wrong word.

use itertools::Itertools;
use judge_io::{Error, quote};
use politics_core::{Roster, parse, solve};

use crate::WrongWord;
use crate::wording::count;

pub(super) fn summary(input: &[u8]) -> Result<String, Error> {
    let mut cases = 0;
    let mut candidates = 0;
    let mut supporters = 0;
    let mut write_ins = 0;
    for canvass in parse(input) {
        let canvass = canvass?;
        cases += 1;
        candidates += canvass.candidates().len();
        supporters += canvass.supporters().len();
        write_ins += solve(&canvass).groups().len() - canvass.candidates().len();
    }
    Ok(format!(
        "{}{}: {}, {}, {}",
        count(cases, "case"),
        if cases > 1 { ", in all" } else { "" },
        count(candidates, "candidate"),
        count(supporters, "supporter"),
        count(write_ins, "write-in")
    ))
}

/// Tells who belongs in the wrong word's place, and where in that case the word itself belongs.
pub(super) fn reasons(input: &[u8], wrong: WrongWord<'_>) -> Result<Vec<String>, Error> {
    let mut lines_before = 0;
    for (canvass, case) in parse(input).zip(1_usize..) {
        let canvass = canvass?;
        let roster = solve(&canvass);
        let place = wrong.index - lines_before;
        if place >= roster.names().len() {
            lines_before += roster.names().len();
            continue;
        }
        let namesakes = roster.names().positions(|name| Some(&**name) == wrong.found);
        let nearest = namesakes.min_by_key(|other| other.abs_diff(place));
        let places = [place].into_iter().chain(nearest).dedup();
        let tell = |place| {
            let line = lines_before + place + 1;
            Some(format!("Line {line}, in case {case}, is {}.", who_stands(&roster, place)?))
        };
        return Ok(places.filter_map(tell).collect());
    }
    Ok(vec![format!("The input has only {}.", count(lines_before, "supporter"))])
}

fn who_stands(roster: &Roster<'_>, place: usize) -> Option<String> {
    let listed = roster.groups().filter(|group| !group.is_write_in()).count();
    let mut members = roster.groups().zip(1_usize..).flat_map(|(group, nth_group)| {
        group.supporters().map(move |supporter| (supporter, group, nth_group))
    });
    let (supporter, group, nth_group) = members.nth(place)?;
    let standing = if group.is_write_in() {
        format!("write-in {} by first mention", nth_group - listed)
    } else {
        format!("candidate {nth_group} of the list")
    };
    Some(format!(
        "{}: the case's supporter {}, for {}, who is {standing}",
        quote(supporter.name()),
        supporter.index() + 1,
        quote(group.candidate())
    ))
}
