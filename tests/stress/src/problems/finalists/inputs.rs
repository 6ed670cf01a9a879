//! Answers an input, tidies it, measures it, takes it apart and puts it together.

use finalists_core::{BStr, Error, Lineup, Reader, Route, Season, VoidReason, parse, read, solve};
use itertools::Itertools;

use crate::Row;
use crate::problem::Answer;
use crate::rows::{Role, with_role};
use crate::test::text;

const SEAT: Role = "seat";
const REGISTRATION: Role = "registration";
const PLACING: Role = "placing";
const EMAIL: Role = "email";

// How we read the unclear points of the statement. No judge has confirmed these.
const NO_CAP: &str = "more than 20 people may advance in all";
const NO_RIGHT_THERE: &str = "an email for a contest where its sender has no direct right is void";
const VOID_LAST_EMAIL: &str = "a void last email cancels an earlier, sound one";
const NO_RIGHT: &str = "an email from someone with no direct right changes nothing";

/// The size of the final in the statement's story.
pub(super) const STORY_CAP: usize = 20;

/// Every direct right, as its holder and its contest.
pub(super) fn rights<'a>(lineup: &Lineup<'a>) -> impl Iterator<Item = (&'a BStr, usize)> {
    let kept = lineup.finalists().filter(|finalist| finalist.route() != Route::BackFill);
    kept.map(|finalist| (finalist.id(), finalist.contest()))
        .chain(lineup.given_up_rights().map(|right| (right.id(), right.contest())))
}

/// An email from the unregistered needs no reading of ours, since the sample has one.
fn readings(lineup: &Lineup<'_>) -> Vec<&'static str> {
    let mut readings = Vec::from_iter((lineup.ids().len() > STORY_CAP).then_some(NO_CAP));
    for email in lineup.void_emails() {
        match email.reason() {
            VoidReason::NoRight => readings.push(NO_RIGHT),
            VoidReason::NoRightThere => {
                readings.push(NO_RIGHT_THERE);
                let is_sound = |contest| rights(lineup).contains(&(email.id(), contest));
                let mut own = lineup.void_emails().filter(|other| other.id() == email.id());
                if !readings.contains(&VOID_LAST_EMAIL)
                    && own.any(|other| is_sound(other.contest()))
                {
                    readings.push(VOID_LAST_EMAIL);
                }
            }
            _ => {}
        }
    }
    readings.into_iter().unique().collect()
}

pub(super) fn tidy(reader: &mut Reader<&[u8]>) -> Result<Vec<u8>, Error> {
    let season = read(reader)?;
    Ok(text(|out| season.write_to(out)))
}

pub(super) fn answer(input: &[u8]) -> Result<Answer, Error> {
    let season = parse(input)?;
    let lineup = solve(&season);
    Ok((text(|out| lineup.write_to(out)), readings(&lineup)))
}

pub(super) fn size(input: &[u8]) -> Result<usize, Error> {
    let season = parse(input)?;
    let ranked: usize = season.contests().map(|ranklist| ranklist.len()).sum();
    Ok(season.seats() + season.registered().len() + ranked + season.emails().len())
}

pub(super) fn rows(input: &[u8]) -> Result<Vec<Row>, Error> {
    let season = parse(input)?;
    let mut rows = vec![Row::new(SEAT, None, &[]); season.seats()];
    rows.extend(season.registered().map(|id| Row::new(REGISTRATION, None, &[id])));
    for (contest, ranklist) in season.contests().enumerate() {
        rows.extend(ranklist.map(|id| Row::new(PLACING, Some(contest), &[id])));
    }
    rows.extend(season.emails().map(|(id, contest)| Row::new(EMAIL, Some(contest), &[id])));
    Ok(rows)
}

/// A contest that has lost its whole ranklist goes too, and so do the emails for it.
pub(super) fn input(rows: &[&Row]) -> Vec<u8> {
    let registered = with_role(rows, REGISTRATION).map(|row| &row.names[0]);
    let mut season = Season::new(with_role(rows, SEAT).count(), registered);
    let mut contests = Vec::new();
    for (contest, ranklist) in &with_role(rows, PLACING).chunk_by(|row| row.group) {
        season.add_contest(ranklist.map(|row| &row.names[0]));
        contests.push(contest);
    }
    for email in with_role(rows, EMAIL) {
        if let Ok(contest) = contests.binary_search(&email.group) {
            season.add_email(&email.names[0], contest);
        }
    }
    text(|out| season.write_to(out))
}
