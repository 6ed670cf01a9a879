//! Tests for Politics.
//!
//! The worst cases make each bound decide: listed candidates, supporters in all and in one group,
//! write-ins, groups, different names, and a name's length. The number of cases has no bound.

use std::io::{self, Write};
use std::iter::{repeat_n, repeat_with};

use itertools::{Itertools, chain};
use politics_core::{Canvass, Error, parse, solve};

use crate::collisions::{FOR_COLLISIONS, collisions};
use crate::dice::Style::{self, Random, RandomEnd, SameEnd, SameStart, Shortest};
use crate::dice::{Alphabet, Dice};
use crate::generator::{WorstCase, text};
use crate::rows::{Role, with_role};
use crate::{Answer, Row};

const CAPITALS: Alphabet = Alphabet { letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", longest: 30 };
const MOST_CANDIDATES: usize = 1_000;
const MOST_SUPPORTERS: usize = 100_000;
/// Legal names that some language takes for a value, or for the lack of one.
const SPECIAL_NAMES: [&str; 9] =
    ["NULL", "NAN", "NA", "INF", "INFINITY", "TRUE", "FALSE", "NONE", "EOF"];

pub(crate) const WORST_CASES: &[WorstCase] = &[
    WorstCase {
        name: "one-candidate-one-supporter",
        purpose: "try the lowest counts",
        make: |dice| cases([case(dice, Shortest, 1, 0, 1)]),
    },
    WorstCase {
        name: "most-candidates-one-supporter",
        purpose: "leave nearly every candidate with no supporter",
        make: |dice| cases([case(dice, Random, MOST_CANDIDATES, 0, 1)]),
    },
    WorstCase { name: "names-with-the-same-hash", purpose: FOR_COLLISIONS, make: colliding_names },
    WorstCase {
        name: "many-tiny-cases",
        purpose: "slow down a solution that clears large arrays for each case",
        make: |dice| cases((0..2_000).map(|_| case(dice, Shortest, 2, 2, 4))),
    },
    WorstCase {
        name: "one-candidate-most-supporters",
        purpose: "overfill a single group, or slow down adding to it",
        make: |dice| cases([case(dice, Random, 1, 0, MOST_SUPPORTERS)]),
    },
    WorstCase {
        name: "largest-random",
        purpose: "outgrow any array that is too small for the highest counts",
        make: |dice| large(dice, 1),
    },
    WorstCase {
        name: "longest-names-differ-in-last-letters",
        purpose: "overfill a short buffer, and slow down comparing",
        make: |dice| cases([full_case(dice, SameStart, 100)]),
    },
    WorstCase {
        name: "longest-names-differ-in-first-letters",
        purpose: "defeat a hash of a name's last letters",
        make: |dice| cases([full_case(dice, SameEnd, 100)]),
    },
    WorstCase {
        name: "everyone-has-the-same-name",
        purpose: "lose namesakes in a set, or slow down a sort of equal items",
        make: |_| {
            let mut canvass = Canvass::new(["A"]);
            canvass.extend(vec![("B", "B"); MOST_SUPPORTERS]);
            cases([canvass])
        },
    },
    WorstCase {
        name: "every-write-in-different",
        purpose: "outgrow an array of groups, or slow down a search of write-ins",
        make: |dice| {
            let supporters = dice.names(MOST_SUPPORTERS, CAPITALS, SameEnd);
            cases([write_ins(dice, CAPITALS, &supporters, &[])])
        },
    },
    WorstCase {
        name: "large-and-small-cases-share-names",
        purpose: "show up what is left over from an earlier case",
        make: |dice| {
            let small = case(dice, Shortest, 3, 30, 50);
            cases([full_case(dice, Shortest, 5_000), small, full_case(dice, Shortest, 10)])
        },
    },
    WorstCase {
        name: "ten-full-cases",
        purpose: "show up a hash that is used in place of a name, and slow down input, output and a \
                  search through the candidates",
        make: ten_full_cases,
    },
    WorstCase {
        name: "special-names",
        purpose: "show up a name that the solution's language treats specially",
        make: |_| {
            // They are listed in one case, and write-ins in the other.
            cases([Canvass::new(SPECIAL_NAMES), Canvass::new(["A"])].map(|mut canvass| {
                canvass.extend(SPECIAL_NAMES.iter().zip(SPECIAL_NAMES.iter().rev()));
                canvass.extend(SPECIAL_NAMES.map(|name| ("B", name)));
                canvass.add_supporter("C", "A");
                canvass
            }))
        },
    },
];

/// A few cases that draw on the same few names.
pub(crate) fn random(dice: &mut Dice, size: usize) -> Vec<u8> {
    let style = dice.style();
    let names = dice.names(size + 2, CAPITALS, style);
    let count = dice.roll(1..=3);
    cases((0..count).map(|_| {
        let listed = dice.roll(1..=size);
        let mut canvass = Canvass::new(dice.sample(&names, listed));
        // Many sorts are stable by chance up to 16, 20 or 32 items.
        let supporters =
            if dice.one_in(8) { dice.roll(17..=40 + 10 * size) } else { dice.roll(1..=2 * size) };
        let own_names = dice.names(supporters, CAPITALS, style);
        let has_namesakes = dice.one_in(3);
        for own_name in &own_names {
            let name = if has_namesakes { dice.pick(&names) } else { own_name };
            canvass.add_supporter(name, dice.pick(&names));
        }
        canvass
    }))
}

pub(crate) fn large(dice: &mut Dice, scale: usize) -> Vec<u8> {
    cases([case(dice, Random, MOST_CANDIDATES * scale, 100 * scale, MOST_SUPPORTERS * scale)])
}

/// One name of each pair is listed, and the other is a write-in. Each has itself as its supporter.
fn colliding_names(_: &mut Dice) -> Vec<u8> {
    let names = collisions().into_iter().flat_map(<[_; 2]>::from);
    let names = names.map(|name| name.to_uppercase()).collect_vec();
    let mut canvass = Canvass::new(names.iter().step_by(2));
    canvass.extend(names.iter().zip(&names));
    cases([canvass])
}

/// One case is too little to show up a search through the list for each supporter, or a hash of 32
/// bits. That has 1.19 collisions among 101,000 names on average, so it gets through six such cases
/// and `every-write-in-different` on one seed in 4,000.
fn ten_full_cases(dice: &mut Dice) -> Vec<u8> {
    let names = dice.names(MOST_CANDIDATES, Alphabet { longest: 4, ..CAPITALS }, SameStart);
    let mut for_the_last = Canvass::new(&names);
    let last = &names[MOST_CANDIDATES - 10..];
    for_the_last.extend(repeat_with(|| (dice.pick(&names), dice.pick(last))).take(MOST_SUPPORTERS));

    let supporters = dice.names(MOST_SUPPORTERS, CAPITALS, Shortest);
    // Listed candidates out of order, or else the write-in before the last, named again.
    let ends = chain([&[999, 998, 255][..]], repeat_n(&[100_997][..], 5));
    let alphabet = Alphabet { longest: 10, ..CAPITALS };
    let others = ends.map(|end| write_ins(dice, alphabet, &supporters, end));
    cases(chain(repeat_n(for_the_last, 4), others))
}

/// Each supporter names a new write-in, but for the last few, who name the candidates at `end`.
fn write_ins(dice: &mut Dice, alphabet: Alphabet, supporters: &[String], end: &[usize]) -> Canvass {
    let names = dice.names(MOST_CANDIDATES + MOST_SUPPORTERS, alphabet, RandomEnd);
    let choices = chain(MOST_CANDIDATES..names.len() - end.len(), end.iter().copied());
    let mut canvass = Canvass::new(&names[..MOST_CANDIDATES]);
    canvass.extend(supporters.iter().zip(choices.map(|choice| &names[choice])));
    canvass
}

fn full_case(dice: &mut Dice, style: Style, write_ins: usize) -> Canvass {
    case(dice, style, MOST_CANDIDATES, write_ins, MOST_SUPPORTERS)
}

fn case(
    dice: &mut Dice,
    style: Style,
    listed: usize,
    write_ins: usize,
    supporters: usize,
) -> Canvass {
    let candidates = dice.names(listed + write_ins, CAPITALS, style);
    let mut canvass = Canvass::new(&candidates[..listed]);
    for name in dice.names(supporters, CAPITALS, style) {
        canvass.add_supporter(name, dice.pick(&candidates));
    }
    canvass
}

fn cases(cases: impl IntoIterator<Item = Canvass>) -> Vec<u8> {
    text(|out| write_cases(cases, out))
}

fn write_cases(cases: impl IntoIterator<Item = Canvass>, out: &mut Vec<u8>) -> io::Result<()> {
    cases.into_iter().try_for_each(|canvass| canvass.write_to(&mut *out))?;
    writeln!(out, "0 0")
}

pub(crate) fn answer(input: &[u8], mut explanation: Option<&mut Vec<u8>>) -> io::Result<Answer> {
    let mut answer = Answer::default();
    for (canvass, case) in parse(input).zip(1_usize..) {
        let canvass = canvass.map_err(io::Error::other)?;
        let roster = solve(&canvass);
        roster.write_to(&mut answer.output)?;
        if let Some(out) = &mut explanation {
            writeln!(out, "case {case}")?;
            roster.explain_to(out)?;
        }
    }
    Ok(answer)
}

pub(crate) fn rows(input: &[u8]) -> Result<Vec<Row>, Error> {
    let mut rows = Vec::new();
    for (case, canvass) in parse(input).enumerate() {
        let canvass = canvass?;
        let row = |role, names: &[&[u8]]| Row::new(role, Some(case), names);
        rows.extend(canvass.candidates().map(|name| row(Role::Candidate, &[name])));
        rows.extend(
            canvass.supporters().map(|(name, choice)| row(Role::Supporter, &[name, choice])),
        );
    }
    Ok(rows)
}

/// A case that has lost all its supporters goes too. The last case must stay, since no judge has
/// a test without one.
pub(crate) fn input(rows: &[&Row]) -> io::Result<Vec<u8>> {
    let cases = rows.chunk_by(|one, next| one.group == next.group).map(|rows| {
        let mut canvass = Canvass::new(with_role(rows, Role::Candidate).map(|row| &row.names[0]));
        canvass.extend(with_role(rows, Role::Supporter).map(|row| (&row.names[0], &row.names[1])));
        canvass
    });
    let cases = cases.filter(|case| case.supporters().len() > 0).collect_vec();
    if cases.is_empty() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let mut input = Vec::new();
    write_cases(cases, &mut input).map(|()| input)
}
