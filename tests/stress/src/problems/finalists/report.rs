//! What a report says of an input, and of a wrong word.

use finalists_core::{Lineup, Season, parse, solve};
use itertools::Itertools;
use judge_io::{BStr, Error, quote};

use crate::WrongWord;
use crate::test::text;
use crate::wording::count;

pub(super) fn summary(input: &[u8]) -> Result<String, Error> {
    let season = parse(input)?;
    let ranked = season.contests().map(|ranklist| ranklist.len()).sum();
    Ok(format!(
        "{}, {} of {}, {}, {}",
        count(season.registered().len(), "registered ID"),
        count(season.contests().len(), "contest"),
        count(season.seats(), "seat"),
        count(ranked, "ranklist line"),
        count(season.emails().len(), "email")
    ))
}

pub(super) fn explanation(input: &[u8]) -> Result<Vec<u8>, Error> {
    let season = parse(input)?;
    Ok(text(|out| solve(&season).explain_to(out)))
}

/// Tells of the ID that belongs in the wrong word's place, and of the word itself.
pub(super) fn reasons(input: &[u8], wrong: WrongWord<'_>) -> Result<Vec<String>, Error> {
    let season = parse(input)?;
    let lineup = solve(&season);
    let expected = lineup.ids().nth(wrong.index);
    let ids = expected.into_iter().chain(wrong.found.map(BStr::new)).dedup();
    Ok(ids.map(|id| format!("{} {}.", quote(id), fate(&season, &lineup, id))).collect())
}

fn fate(season: &Season, lineup: &Lineup<'_>, id: &BStr) -> String {
    if !season.registered().contains(&id) {
        return "is not registered".into();
    }
    let Some((index, finalist)) = lineup.finalists().find_position(|other| other.id() == id) else {
        let entered = season.contests().filter(|ranklist| ranklist.clone().contains(&id)).count();
        return format!("is ranked in {}, and gets no seat", count(entered, "contest"));
    };
    let given_up = match lineup.given_up_rights().filter(|right| right.id() == id).count() {
        0 => String::new(),
        rights => format!(", and gives up {}", count(rights, "other right")),
    };
    format!(
        "is finalist {} in byte order. It advances from contest {} with rank {} ({}){given_up}",
        index + 1,
        finalist.contest(),
        finalist.rank(),
        finalist.route()
    )
}
