//! The rules, a function for each.
//!
//! A [`Season`] has numbered everyone, so what is known about a person is an array lookup,
//! and each rule is one pass over the ranklists.

use itertools::Itertools;
use judge_io::IdVec;

use crate::ranklists::Person;
use crate::{Route, Season, VoidReason};

/// A registered person's rank in a contest, from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Placing {
    pub(crate) person: Person,
    pub(crate) contest: usize,
    pub(crate) rank: usize,
}

/// Why a line of a ranklist takes no rank.
#[derive(Clone, Copy)]
pub(crate) enum Strike {
    Repeat(Person),
    Unregistered(Person),
}

/// How someone advances.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) placing: Placing,
    pub(crate) route: Route,
}

/// Something that each registered person may have.
pub(crate) type ByPerson<T> = IdVec<'P', Option<T>>;

/// Who advances from a [`Season`], and how. It displays in the judge's format.
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Lineup<'a> {
    pub(crate) season: &'a Season,
    pub(crate) seat_of: ByPerson<Seat>,
    /// The seats that are taken, in the byte order of their holders.
    pub(crate) finalists: Vec<Seat>,
    pub(crate) empty_seats: Vec<usize>,
    /// For each email, why it is void.
    pub(crate) void_reasons: Vec<Option<VoidReason>>,
}

/// Finds who advances, in time linear in the season, plus a sort of the finalists.
pub fn solve(season: &Season) -> Lineup<'_> {
    let last_emails = last_emails(season);
    let mut seat_of = choices(season, &last_emails);
    let empty_seats = back_fill(season, &mut seat_of);

    let mut finalists = seat_of.iter().flatten().copied().collect_vec();
    finalists.sort_unstable_by_key(|seat| season.id(seat.placing.person));
    let void_reasons = (0..season.emails.len())
        .map(|nth| void_reason(season, &last_emails, &seat_of, nth))
        .collect();
    Lineup { season, seat_of, finalists, empty_seats, void_reasons }
}

/// Rule 1, registration: each line of a ranklist either takes the next rank, or is struck out.
pub(crate) fn ranks(
    season: &Season,
    contest: usize,
) -> impl Iterator<Item = Result<Placing, Strike>> + Clone {
    let mut rank = 0;
    season.ranklists.lines(contest).map(move |line| match line.person {
        person if line.is_repeat => Err(Strike::Repeat(person)),
        person if !season.people.is_listed(person) => Err(Strike::Unregistered(person)),
        person => {
            rank += 1;
            Ok(Placing { person, contest, rank })
        }
    })
}

/// Those who remain in a contest, best first.
fn standings(season: &Season, contest: usize) -> impl Iterator<Item = Placing> + Clone {
    ranks(season, contest).filter_map(Result::ok)
}

/// Rule 2, direct rights: the best who remain in a contest.
pub(crate) fn is_direct_right(season: &Season, placing: Placing) -> bool {
    placing.rank <= season.seats()
}

/// Every direct right, earliest contest first.
pub(crate) fn direct_rights(season: &Season) -> impl Iterator<Item = Placing> + Clone {
    let contests = (0..season.ranklists.len()).map(|contest| standings(season, contest));
    contests.flat_map(|standings| standings.take_while(|&placing| is_direct_right(season, placing)))
}

/// Rule 3, choice: among several rights, the one that the last email names, or the earliest.
fn choices(season: &Season, last_emails: &ByPerson<usize>) -> ByPerson<Seat> {
    let mut seat_of: ByPerson<Seat> = season.people.listed().map(|_| None).collect();
    direct_rights(season).for_each(|right| {
        let Some(held) = &mut seat_of[right.person] else {
            seat_of[right.person] = Some(Seat { placing: right, route: Route::Direct });
            return;
        };
        let wish = last_emails[right.person].map(|nth| season.emails[nth].contest);
        let is_wished = |placing: &Placing| Some(placing.contest) == wish;
        if let Some(placing) = [held.placing, right].into_iter().find(is_wished) {
            *held = Seat { placing, route: Route::ChosenByEmail };
        }
    });
    seat_of
}

/// The place of each person's last email among all.
fn last_emails(season: &Season) -> ByPerson<usize> {
    let mut last_emails: ByPerson<usize> = season.people.listed().map(|_| None).collect();
    for (nth, email) in season.emails.iter().enumerate() {
        if season.people.is_listed(email.sender) {
            last_emails[email.sender] = Some(nth);
        }
    }
    last_emails
}

/// Rule 4, back-fill: each contest in turn gives its free seats to its best who have none.
/// Returns how many stay empty in each.
fn back_fill(season: &Season, seat_of: &mut ByPerson<Seat>) -> Vec<usize> {
    let mut free_seats = vec![season.seats(); season.ranklists.len()];
    for seat in seat_of.iter().flatten() {
        free_seats[seat.placing.contest] -= 1;
    }
    let mut waiting = seat_of.iter().filter(|seat| seat.is_none()).count();
    for (contest, free) in free_seats.iter_mut().enumerate() {
        let seatless =
            standings(season, contest).filter(|placing| seat_of[placing.person].is_none());
        for placing in seatless.take(waiting.min(*free)).collect_vec() {
            seat_of[placing.person] = Some(Seat { placing, route: Route::BackFill });
            *free -= 1;
            waiting -= 1;
        }
    }
    free_seats
}

/// Why the `nth` email decided nothing, unless it did.
fn void_reason(
    season: &Season,
    last_emails: &ByPerson<usize>,
    seat_of: &ByPerson<Seat>,
    nth: usize,
) -> Option<VoidReason> {
    let email = season.emails[nth];
    if !season.people.is_listed(email.sender) {
        return Some(VoidReason::Unregistered);
    }
    Some(match seat_of[email.sender] {
        _ if last_emails[email.sender] != Some(nth) => VoidReason::Superseded,
        _ if email.contest >= season.ranklists.len() => VoidReason::NoSuchContest,
        None | Some(Seat { route: Route::BackFill, .. }) => VoidReason::NoRight,
        Some(seat) if seat.placing.contest != email.contest => VoidReason::NoRightThere,
        Some(Seat { route: Route::Direct, .. }) => VoidReason::OnlyRight,
        Some(Seat { route: Route::ChosenByEmail, .. }) => return None,
    })
}
