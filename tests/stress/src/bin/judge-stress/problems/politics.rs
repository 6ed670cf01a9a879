//! Politics, as its judge had it and as a report tells of it.

use std::time::Duration;

use itertools::Itertools;
use judge_io::{Error, quote};
use politics_core::{Roster, parse, solve};

use super::profile::{Lines, Profile, WrongWord, count};
use crate::limits::{Limits, Memory};
use crate::program::Runtime;

/// There is a blank after the second case's candidate.
const SAMPLE: &str = "\
    3 5\nSTEVENS\nMICHAELS\nJORDAN\n\
    BOB JORDAN\nJACK STEVENS\nMACK MICHAELS\nBILL JORDAN\nCHRIS MATTHEWS\n\
    1 5\nFRED \n\
    SAM FRED\nARTHUR GEORGE\nDANIEL HERBERT\nMARK GEORGE\nMIKE HERBERT\n\
    0 0\n";

pub(super) const PROFILE: Profile = Profile {
    samples: &[SAMPLE],
    limits: |runtime| Some(limits(runtime)),
    defines_online_judge: true,
    lines: Lines::Judged,
    milder_data: "The statement does not bound the number of cases, and our largest test has ten full ones.",
    join_wrapped_lines: |_| {},
    summary,
    reasons,
};

/// Baekjoon's, with what it added for each language.
fn limits(runtime: Option<Runtime>) -> Limits {
    let (seconds, megabytes) = match runtime {
        None => (15, 256),
        Some(Runtime::Java) => (31, 528),
        Some(Runtime::CPython | Runtime::PyPy) => (47, 544),
        Some(Runtime::Node) => (47, 512),
    };
    Limits { cpu_time: Duration::from_secs(seconds), memory: Memory::megabytes(megabytes) }
}

fn summary(input: &[u8]) -> Result<String, Error> {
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
fn reasons(input: &[u8], wrong: WrongWord<'_>) -> Result<Vec<String>, Error> {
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
