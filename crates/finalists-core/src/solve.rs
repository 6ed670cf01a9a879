//! The rules, a function for each.
//!
//! A [`Season`] has numbered everyone, so what is known about a person is an array lookup,
//! and each rule is one pass over the ranklists.

use itertools::Itertools;

use crate::input::Email;
use crate::{Lineup, Route, Season, VoidReason};

/// A registered person's rank in a contest, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    pub(crate) person: u32,
    pub(crate) contest: u32,
    pub(crate) rank: u32,
}

/// How someone advances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) placing: Placing,
    pub(crate) route: Route,
}

/// What the choice of one registered person depends on.
#[derive(Clone, Copy, Default)]
struct Claim {
    last_email: Option<(usize, Email)>,
    rights: usize,
    earliest_right: Option<Placing>,
    wished_right: Option<Placing>,
}

/// Finds who advances, in time linear in the season, plus a sort of the finalists.
pub fn solve(season: &Season) -> Lineup<'_> {
    let claims = claims(season);
    let mut seats = claims.iter().map(choice).collect_vec();
    let empty_seats = back_fill(season, &mut seats);

    let mut finalists = seats.iter().flatten().copied().collect_vec();
    finalists.sort_unstable_by_key(|seat| season.id(seat.placing.person));
    let emails = season.emails.iter().enumerate();
    let void_reasons = emails.map(|(index, &email)| void_reason(season, &claims, index, email));
    Lineup { season, seats, finalists, empty_seats, void_reasons: void_reasons.collect() }
}

/// Rule 1, registration: a ranklist with the unregistered struck out.
pub(crate) fn standings(season: &Season, contest: usize) -> impl Iterator<Item = Placing> + Clone {
    let ranked = season.ranklists.get(contest).filter(|&entry| entry.takes_rank(season.registered));
    ranked.zip(1..).map(move |(entry, rank)| Placing {
        person: entry.person(),
        contest: contest as u32,
        rank,
    })
}

/// Rule 2, direct rights: the best who remain in each contest, earliest contest first.
pub(crate) fn direct_rights(season: &Season) -> impl Iterator<Item = Placing> + Clone {
    (0..season.ranklists.len()).flat_map(|contest| standings(season, contest).take(season.seats))
}

fn claims(season: &Season) -> Vec<Claim> {
    let mut claims = vec![Claim::default(); season.registered as usize];
    for (index, &email) in season.emails.iter().enumerate() {
        if let Some(claim) = claims.get_mut(email.sender as usize) {
            claim.last_email = Some((index, email));
        }
    }
    direct_rights(season).for_each(|right| {
        let claim = &mut claims[right.person as usize];
        claim.rights += 1;
        claim.earliest_right.get_or_insert(right);
        if claim.last_email.is_some_and(|(_, email)| email.contest == right.contest as usize) {
            claim.wished_right = Some(right);
        }
    });
    claims
}

/// Rule 3, choice: among several rights, the one that the last email names, or the earliest.
fn choice(claim: &Claim) -> Option<Seat> {
    match claim.wished_right {
        Some(placing) if claim.rights > 1 => Some(Seat { placing, route: Route::ChosenByEmail }),
        _ => claim.earliest_right.map(|placing| Seat { placing, route: Route::Direct }),
    }
}

/// Rule 4, back-fill: each contest in turn gives its free seats to its best who have none.
/// Returns how many stay empty in each.
fn back_fill(season: &Season, seats: &mut [Option<Seat>]) -> Vec<usize> {
    let mut free_seats = vec![season.seats; season.ranklists.len()];
    for seat in seats.iter().flatten() {
        free_seats[seat.placing.contest as usize] -= 1;
    }
    // The unregistered are never waiting, so one test covers rule 1 too. It nearly always fails,
    // which the CPU can predict; the filter in `standings` is a coin toss.
    let mut is_waiting = seats.iter().map(Option::is_none).collect_vec();
    is_waiting.resize(season.people.len(), false);
    for (contest, free) in (0..).zip(&mut free_seats) {
        let mut rank = 0;
        for entry in season.ranklists.get(contest as usize) {
            rank += u32::from(entry.takes_rank(season.registered));
            let person = entry.person();
            if is_waiting[person as usize] && *free > 0 {
                let placing = Placing { person, contest, rank };
                seats[person as usize] = Some(Seat { placing, route: Route::BackFill });
                is_waiting[person as usize] = false;
                *free -= 1;
            }
        }
    }
    free_seats
}

/// Why an email decided nothing, unless it did.
fn void_reason(
    season: &Season,
    claims: &[Claim],
    index: usize,
    email: Email,
) -> Option<VoidReason> {
    Some(match claims.get(email.sender as usize) {
        None => VoidReason::Unregistered,
        Some(claim) if claim.last_email != Some((index, email)) => VoidReason::Superseded,
        Some(_) if email.contest >= season.ranklists.len() => VoidReason::NoSuchContest,
        Some(Claim { rights: 0, .. }) => VoidReason::NoRight,
        Some(Claim { wished_right: None, .. }) => VoidReason::NoRightThere,
        Some(Claim { rights: 1, .. }) => VoidReason::OnlyRight,
        Some(_) => return None,
    })
}
