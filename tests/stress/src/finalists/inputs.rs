//! Answers a test of Finalists, and takes it apart.

use std::io;

use finalists_core::{BStr, Error, Lineup, Route, Season, VoidReason, parse, solve};
use itertools::Itertools;

use crate::rows::{Role, with_role};
use crate::{Answer, Reading, Row};

/// The size of the final in the statement's story.
pub(super) const STORY_CAP: usize = 20;

/// Every direct right, as its holder and its contest.
pub(super) fn rights<'a>(lineup: &Lineup<'a>) -> impl Iterator<Item = (&'a BStr, usize)> {
    let kept = lineup.finalists().filter(|finalist| finalist.route() != Route::BackFill);
    kept.map(|finalist| (finalist.id(), finalist.contest()))
        .chain(lineup.given_up_rights().map(|right| (right.id(), right.contest())))
}

/// An email from the unregistered needs no reading of ours, since the sample has one.
fn readings(lineup: &Lineup<'_>) -> Vec<Reading> {
    let mut readings = Vec::from_iter((lineup.ids().len() > STORY_CAP).then_some(Reading::NoCap));
    for email in lineup.void_emails() {
        match email.reason() {
            VoidReason::NoRight => readings.push(Reading::NoRight),
            VoidReason::NoRightThere => {
                readings.push(Reading::NoRightThere);
                let is_sound = |contest| rights(lineup).contains(&(email.id(), contest));
                let mut own = lineup.void_emails().filter(|other| other.id() == email.id());
                if !readings.contains(&Reading::VoidLastEmail)
                    && own.any(|other| is_sound(other.contest()))
                {
                    readings.push(Reading::VoidLastEmail);
                }
            }
            _ => {}
        }
    }
    readings.into_iter().unique().collect()
}

pub(crate) fn answer(input: &[u8], explanation: Option<&mut Vec<u8>>) -> io::Result<Answer> {
    let season = parse(input).map_err(io::Error::other)?;
    let lineup = solve(&season);
    let mut output = Vec::new();
    lineup.write_to(&mut output)?;
    explanation.map_or(Ok(()), |out| lineup.explain_to(out))?;
    Ok(Answer { output, readings: readings(&lineup) })
}

pub(crate) fn rows(input: &[u8]) -> Result<Vec<Row>, Error> {
    let season = parse(input)?;
    let mut rows = vec![Row::new(Role::Seat, None, &[]); season.seats()];
    rows.extend(season.registered().map(|id| Row::new(Role::Registration, None, &[id])));
    for (contest, ranklist) in season.contests().enumerate() {
        rows.extend(ranklist.map(|id| Row::new(Role::Placing, Some(contest), &[id])));
    }
    rows.extend(season.emails().map(|(id, contest)| Row::new(Role::Email, Some(contest), &[id])));
    Ok(rows)
}

/// A contest that has lost its whole ranklist goes too, and so do the emails for it.
pub(crate) fn input(rows: &[&Row]) -> io::Result<Vec<u8>> {
    let registered = with_role(rows, Role::Registration).map(|row| &row.names[0]);
    let mut season = Season::new(with_role(rows, Role::Seat).count(), registered);
    let mut contests = Vec::new();
    for (contest, ranklist) in &with_role(rows, Role::Placing).chunk_by(|row| row.group) {
        season.add_contest(ranklist.map(|row| &row.names[0]));
        contests.push(contest);
    }
    for email in with_role(rows, Role::Email) {
        if let Ok(contest) = contests.binary_search(&email.group) {
            season.add_email(&email.names[0], contest);
        }
    }
    let mut input = Vec::new();
    season.write_to(&mut input).map(|()| input)
}
