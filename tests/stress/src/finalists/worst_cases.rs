//! The worst cases of Finalists.
//!
//! In a large random season the same people advance by any rules, so [`staged`] ones make each bound
//! decide: seats, registrations, contests, ranks, ranklist lines, emails in all and from one sender,
//! rights in all and of one person, the depth of a back-fill, different IDs, and an ID's length.

use finalists_core::Season;
use itertools::{Itertools, chain};

use super::inputs::STORY_CAP;
use super::seasons::{ACCENTS, CASES, DIGITS, FULL, MIXED, MOST_RANKED, Shape, large, season};
use crate::collisions::{FOR_COLLISIONS, collisions};
use crate::dice::Dice;
use crate::dice::Style::{SameStart, Shortest, TwoLetters};
use crate::generator::{WorstCase, text};

/// Of registrations, of contests and of emails.
const MOST: usize = 1_000;
const LAST: usize = MOST - 1;

/// Legal IDs that some language takes for a value, or finds in an empty map.
const SPECIAL_IDS: [&str; 9] =
    ["__proto__", "toString", "valueOf", "length", "null", "NULL", "NaN", "undefined", "None"];
const FOR_SPECIAL_IDS: &str = "show up an ID that the solution's language treats specially";

/// Too few seats for all, so that each rule matters.
const CONTESTED: Shape = Shape {
    seats: 2,
    contests: 10,
    contestants: 25,
    absentees: 5,
    guests: 10,
    ranklist_size: 20..=35,
    ..FULL
};

pub(crate) const WORST_CASES: &[WorstCase] = &[
    WorstCase {
        name: "every-count-zero",
        purpose: "try the lowest counts",
        make: |_| text(|out| Season::default().write_to(out)),
    },
    WorstCase {
        name: "ids-are-all-digits",
        purpose: "show up a solution that takes an ID for a number",
        make: |dice| season(dice, &Shape { alphabet: DIGITS, ..CONTESTED }),
    },
    WorstCase {
        name: "ids-differ-in-letter-case",
        purpose: "show up a comparison that ignores letter case",
        make: |dice| season(dice, &Shape { alphabet: CASES, style: TwoLetters, ..CONTESTED }),
    },
    WorstCase {
        name: "ids-are-not-ascii",
        purpose: "show up signed bytes, and a sort by locale",
        make: |dice| season(dice, &Shape { alphabet: ACCENTS, style: Shortest, ..CONTESTED }),
    },
    WorstCase { name: "ids-with-the-same-hash", purpose: FOR_COLLISIONS, make: colliding_ids },
    WorstCase {
        name: "decided-in-last-ranks-and-contests",
        purpose: "let the last registration, contest, rank and email decide who advances",
        make: decided_at_the_ends,
    },
    WorstCase {
        name: "one-contest-most-seats",
        purpose: "fill the most seats from the longest ranklist",
        make: |dice| {
            season(dice, &Shape { contestants: 100, absentees: 0, guests: 0, contests: 1, ..FULL })
        },
    },
    WorstCase {
        name: "no-contests",
        purpose: "try registrations with no contest at all",
        make: |dice| season(dice, &Shape { contests: 0, ..FULL }),
    },
    WorstCase {
        name: "no-seats",
        purpose: "try full ranklists with no seat to give",
        make: |dice| season(dice, &Shape { seats: 0, ..FULL }),
    },
    WorstCase {
        name: "nobody-registered",
        purpose: "strike out every line of every ranklist",
        make: |dice| season(dice, &Shape { contestants: 0, absentees: 0, ..FULL }),
    },
    WorstCase {
        name: "one-line-ranklists",
        purpose: "try ranklists that are shorter than the number of seats",
        make: |dice| season(dice, &Shape { ranklist_size: 1..=1, ..FULL }),
    },
    WorstCase {
        name: "most-registered-few-seats",
        purpose: "outgrow an array of contestants",
        make: |dice| {
            season(
                dice,
                &Shape { seats: 1, contestants: 1_000, absentees: 0, contests: STORY_CAP, ..FULL },
            )
        },
    },
    WorstCase {
        name: "all-choose-the-last-contest",
        purpose: "let each of 20 people choose the last of 1,000 rights, and slow down comparing",
        make: all_choose_the_last_contest,
    },
    WorstCase {
        name: "most-different-ids",
        purpose: "outgrow a table that has room only for the registered",
        make: |dice| staged(dice, 20, |_| Vec::new(), |_| None),
    },
    WorstCase {
        name: "deepest-back-fill",
        purpose: "back-fill the most seats, from the end of the longest ranklist",
        make: deepest_back_fill,
    },
    WorstCase {
        name: "largest-random",
        purpose: "outgrow any array that is too small for the highest counts",
        make: |dice| large(dice, 1),
    },
    WorstCase {
        name: "special-ids-advance",
        purpose: FOR_SPECIAL_IDS,
        make: |_| text(|out| won_by_special_ids(&SPECIAL_IDS).write_to(out)),
    },
    WorstCase {
        name: "special-ids-send-emails",
        purpose: FOR_SPECIAL_IDS,
        make: |_| {
            let mut season = won_by_special_ids(&SPECIAL_IDS);
            for (nth, id) in SPECIAL_IDS.into_iter().enumerate() {
                season.add_email(id, 2 * nth + 1);
            }
            text(|out| season.write_to(out))
        },
    },
    WorstCase {
        name: "special-ids-are-not-registered",
        purpose: FOR_SPECIAL_IDS,
        make: |_| text(|out| won_by_special_ids(&[]).write_to(out)),
    },
];

/// Every count is at its bound. For each contest, `entrants` gives its last ranks, and for each email,
/// `email` gives its sender and contest. All other IDs are different, and not registered.
///
/// The registered are numbered from the last, who is also the last in byte order.
fn staged(
    dice: &mut Dice,
    seats: usize,
    entrants: fn(usize) -> Vec<usize>,
    email: fn(usize) -> Option<(usize, usize)>,
) -> Vec<u8> {
    let mut ids = dice.names(MOST + MOST * MOST_RANKED + MOST, MIXED, SameStart);
    let (registered, guests) = ids.split_at_mut(MOST);
    registered.sort();
    let person = |number| &registered[LAST - number];
    let mut guests = guests.iter();
    let mut season = Season::new(seats, &*registered);
    for entrants in (0..MOST).map(entrants) {
        let above = guests.by_ref().take(MOST_RANKED - entrants.len());
        season.add_contest(above.chain(entrants.into_iter().map(person)));
    }
    for (nth, guest) in guests.take(MOST).enumerate() {
        let sent = email(nth).map(|(sender, contest)| (person(sender), contest));
        let (sender, contest) = sent.unwrap_or((guest, nth));
        season.add_email(sender, contest);
    }
    text(|out| season.write_to(out))
}

/// Twenty people have a right everywhere, and choose the last contest in the first and the last ten
/// emails. If one of them goes elsewhere, a 21st advances.
fn all_choose_the_last_contest(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest| (0..20 + usize::from(contest == LAST)).collect();
    staged(dice, 20, entrants, |nth| (!(10..990).contains(&nth)).then_some((nth % 20, LAST)))
}

/// With one seat. The counts of rights, 257 and 256, wrap to 1 and 0 in a byte.
fn decided_at_the_ends(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest| match contest {
        // 2 leaves by the last of 1,000 emails, and 3 has a right elsewhere, so 4 advances.
        0 => vec![2, 3, 4],
        1..=256 => vec![2],
        // 3 takes this seat, so 20 does not advance.
        257 => vec![3, 20],
        258..=512 => vec![3],
        513..=983 => vec![1],
        984..LAST => vec![1, contest - 979],
        // The back-fill passes 19 who have advanced, and takes the last line of all.
        _ => chain(1..20, [0]).collect(),
    };
    staged(dice, 1, entrants, |nth| Some((2, if nth == LAST { 256 } else { 0 })))
}

/// The last contest back-fills 20 seats, down to its 100th registered entrant. 100 has no right
/// there, but names it, and has one in the contest whose number has the same low byte.
fn deepest_back_fill(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest| match contest {
        LAST => (0..100).collect(),
        231 => (100..=120).collect(),
        _ => (0..80).collect(),
    };
    staged(dice, 20, entrants, |nth| (nth == 0).then_some((100, LAST)))
}

/// One ID of each pair is registered, and the other is ranked above the only registered entrant.
fn colliding_ids(_: &mut Dice) -> Vec<u8> {
    let (registered, ranked): (Vec<_>, Vec<_>) = collisions().into_iter().unzip();
    let mut season = Season::new(1, chain(registered, ["winner".into()]));
    season.add_contest(chain(ranked, ["winner".into()]));
    text(|out| season.write_to(out))
}

/// Each special ID wins two contests, ahead of a runner-up who is registered in any case.
fn won_by_special_ids(registered: &[&str]) -> Season {
    let runners_up = (0..2 * SPECIAL_IDS.len()).map(|contest| format!("id{contest}")).collect_vec();
    let everyone = runners_up.iter().map(String::as_str).chain(registered.iter().copied());
    let mut season = Season::new(1, everyone);
    for (contest, runner_up) in runners_up.iter().enumerate() {
        season.add_contest([SPECIAL_IDS[contest / 2], runner_up]);
    }
    season
}
