//! Answers an input, tidies it, measures it, takes it apart, puts it together and changes its names.

use std::io::Write;

use itertools::Itertools;
use politics_core::{Canvass, Error, Reader, parse, read, solve};

use crate::Row;
use crate::dice::{Alphabet, nth_name};
use crate::problem::Answer;
use crate::rows::{Role, with_role};
use crate::test::text;

pub(super) const CAPITALS: Alphabet =
    Alphabet { letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", longest: 30 };

const CANDIDATE: Role = "candidate";
const SUPPORTER: Role = "supporter";

/// The input that has these `cases`.
pub(super) fn with_cases(cases: impl IntoIterator<Item = Canvass>) -> Vec<u8> {
    text(|out| {
        cases.into_iter().try_for_each(|canvass| canvass.write_to(&mut *out))?;
        writeln!(out, "0 0")
    })
}

pub(super) fn tidy(reader: &mut Reader<&[u8]>) -> Result<Vec<u8>, Error> {
    read(reader).process_results(|cases| with_cases(cases))
}

pub(super) fn answer(input: &[u8]) -> Result<Answer, Error> {
    let mut output = Vec::new();
    for canvass in parse(input) {
        let canvass = canvass?;
        output.extend(text(|out| solve(&canvass).write_to(out)));
    }
    Ok((output, Vec::new()))
}

pub(super) fn size(input: &[u8]) -> Result<usize, Error> {
    let of_case = |canvass: Canvass| canvass.supporters().len() + solve(&canvass).groups().len();
    parse(input).map_ok(of_case).fold_ok(0, usize::max)
}

pub(super) fn rows(input: &[u8]) -> Result<Vec<Row>, Error> {
    let mut rows = Vec::new();
    for (case, canvass) in parse(input).enumerate() {
        let canvass = canvass?;
        let row = |role, names: &[&[u8]]| Row::new(role, Some(case), names);
        rows.extend(canvass.candidates().map(|name| row(CANDIDATE, &[name])));
        rows.extend(canvass.supporters().map(|(name, choice)| row(SUPPORTER, &[name, choice])));
    }
    Ok(rows)
}

/// A case that has lost all its supporters goes too. With no case left the input is empty, and so
/// not legal: no judge has a test without one.
pub(super) fn input(rows: &[&Row]) -> Vec<u8> {
    let cases = rows.chunk_by(|one, next| one.group == next.group).map(|rows| {
        let mut canvass = Canvass::new(with_role(rows, CANDIDATE).map(|row| &row.names[0]));
        canvass.extend(with_role(rows, SUPPORTER).map(|row| (&row.names[0], &row.names[1])));
        canvass
    });
    let cases = cases.filter(|case| case.supporters().len() > 0).collect_vec();
    if cases.is_empty() { Vec::new() } else { with_cases(cases) }
}

/// Gives each supporter a name that nobody else has. Their byte order stays, as a bug may sort by it.
pub(super) fn tell_apart(rows: &mut [Row]) {
    let candidates = rows.iter().filter_map(|row| row.names.last().cloned()).collect_vec();
    let letters = CAPITALS.letters.chars().collect_vec();
    let names = (0..).map(|nth| nth_name(&letters, nth).into_bytes());
    let free_names = names.filter(|name| !candidates.contains(name));
    let supporters = rows.iter_mut().filter(|row| row.role == SUPPORTER);
    let supporters = supporters.map(|row| &mut row.names[0]).sorted();
    for (own_name, name) in free_names.take(supporters.len()).sorted().zip(supporters) {
        *name = own_name;
    }
}
