//! The fixed tests.
//!
//! In a large random season the same people advance by any rules. So `plots` make each rule decide,
//! and [`staged`] seasons each bound: seats, registrations, contests, ranks, ranklist lines, emails in
//! all and from one sender, rights in all and of one person, the depth of a back-fill, different IDs,
//! and an ID's length.

use finalists_core::Season;
use itertools::{Itertools, chain};

use super::inputs::STORY_CAP;
use super::plots::{self, Emails, random_plots};
use super::random::{ACCENTS, CASES, FULL, MOST_RANKED, PLAIN, Shape, large, shaped};
use crate::collisions::{FOR_COLLISIONS, collisions, one_letter_apart};
use crate::dice::Style::{self, Branching, Random, SameStart, Shortest, TwoLetters};
use crate::dice::{Alphabet, Dice};
use crate::test::{Fixed, text};

/// Of registrations, of contests and of emails.
const MOST: usize = 1_000;
const LAST: usize = MOST - 1;

/// Legal IDs that some language takes for a value, or finds in an empty map.
const SPECIAL_IDS: [&str; 9] =
    ["__proto__", "toString", "valueOf", "length", "null", "NULL", "NaN", "undefined", "None"];
const FOR_SPECIAL_IDS: &str = "show up an ID that the solution's language treats specially";
const FOR_JOINS: &str = "show up a key that joins an ID and a contest with nothing between them";
const FOR_READINGS: &str = "let an unclear point of the statement decide";

/// So many letters that a trie branches at once.
const WIDE: Alphabet = Alphabet {
    letters: "!#$%&()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|}~",
    longest: 10,
};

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

pub(super) const TESTS: &[Fixed] = &[
    Fixed {
        name: "every-count-zero",
        purpose: "try the lowest counts",
        make: |_| text(|out| Season::default().write_to(out)),
    },
    Fixed {
        name: "choices",
        purpose: "let each rule on emails decide",
        make: |dice| plots::CHOICES.input(dice, PLAIN),
    },
    Fixed {
        name: "back-fills",
        purpose: "let each rule on free seats decide",
        make: |dice| plots::BACK_FILLS.input(dice, PLAIN),
    },
    Fixed {
        name: "two-seats",
        purpose: "let the rules decide between two seats",
        make: |dice| plots::TWO_SEATS.input(dice, PLAIN),
    },
    Fixed {
        name: "three-seats",
        purpose: "let contest 0 play every part",
        make: |dice| plots::THREE_SEATS.input(dice, PLAIN),
    },
    Fixed {
        name: "ids-are-all-digits",
        purpose: "show up a solution that takes an ID for a number",
        make: |dice| plots::CHOICES.input(dice, Alphabet { letters: "07", ..PLAIN }),
    },
    Fixed {
        name: "ids-look-like-numbers-or-code",
        purpose: "show up a solution that reads a meaning into an ID",
        make: odd_ids,
    },
    Fixed {
        name: "ids-join-with-contests",
        purpose: FOR_JOINS,
        make: |_| joined_ids(&[("44", 4)]),
    },
    Fixed {
        name: "ids-differ-in-letter-case",
        purpose: "show up a comparison that ignores letter case",
        make: |dice| shaped(dice, &Shape { alphabet: CASES, style: TwoLetters, ..CONTESTED }),
    },
    Fixed {
        name: "ids-are-not-ascii",
        purpose: "show up signed bytes, and a sort by locale",
        make: |dice| shaped(dice, &Shape { alphabet: ACCENTS, style: Shortest, ..CONTESTED }),
    },
    Fixed { name: "ids-with-the-same-hash", purpose: FOR_COLLISIONS, make: colliding_ids },
    Fixed {
        name: "special-ids-advance",
        purpose: FOR_SPECIAL_IDS,
        make: |_| text(|out| won_by_special_ids(&SPECIAL_IDS).write_to(out)),
    },
    Fixed {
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
    Fixed {
        name: "special-ids-are-not-registered",
        purpose: FOR_SPECIAL_IDS,
        make: |_| text(|out| won_by_special_ids(&[]).write_to(out)),
    },
    Fixed {
        name: "every-order-decides",
        purpose: "show up an unstable sort of the contests, a ranklist or the emails",
        make: every_order_decides,
    },
    Fixed {
        name: "decided-in-last-ranks-and-contests",
        purpose: "let the last registration, contest, rank and email decide who advances",
        make: decided_at_the_ends,
    },
    Fixed {
        name: "one-contest-most-seats",
        purpose: "fill the most seats from the longest ranklist",
        make: |dice| {
            shaped(dice, &Shape { contestants: 100, absentees: 0, guests: 0, contests: 1, ..FULL })
        },
    },
    Fixed {
        name: "no-contests",
        purpose: "try registrations with no contest at all",
        make: |dice| shaped(dice, &Shape { contests: 0, ..FULL }),
    },
    Fixed {
        name: "no-seats",
        purpose: "try full ranklists with no seat to give",
        make: |dice| shaped(dice, &Shape { seats: 0, ..FULL }),
    },
    Fixed {
        name: "nobody-registered",
        purpose: "strike out every line of every ranklist",
        make: |dice| shaped(dice, &Shape { contestants: 0, absentees: 0, ..FULL }),
    },
    Fixed {
        name: "one-line-ranklists",
        purpose: "try ranklists that are shorter than the number of seats",
        make: |dice| shaped(dice, &Shape { ranklist_size: 1..=1, ..FULL }),
    },
    Fixed {
        name: "most-registered-few-seats",
        purpose: "outgrow an array of contestants",
        make: |dice| {
            shaped(
                dice,
                &Shape { seats: 1, contestants: 1_000, absentees: 0, contests: STORY_CAP, ..FULL },
            )
        },
    },
    Fixed {
        name: "all-choose-the-last-contest",
        purpose: "let each of 20 people choose the last of 1,000 rights, and slow down comparing",
        make: all_choose_the_last_contest,
    },
    Fixed {
        name: "most-different-ids",
        purpose: "outgrow a trie, or a table that has room only for the registered",
        make: |dice| staged(dice, Branching, 20, |_| Vec::new(), |_| None),
    },
    Fixed {
        name: "many-seasons-one-seat",
        purpose: "try every rule",
        make: |dice| random_plots(dice, 1, Emails::Sound),
    },
    Fixed {
        name: "many-seasons-three-seats",
        purpose: "try every rule",
        make: |dice| random_plots(dice, 3, Emails::Sound),
    },
    Fixed {
        name: "email-for-a-contest-with-no-right",
        purpose: FOR_READINGS,
        make: |dice| plots::NO_RIGHT_THERE.input(dice, PLAIN),
    },
    Fixed {
        name: "void-last-email",
        purpose: FOR_READINGS,
        make: |dice| plots::VOID_LAST_EMAILS.input(dice, PLAIN),
    },
    Fixed {
        name: "email-from-someone-with-no-right",
        purpose: FOR_READINGS,
        make: |dice| plots::NO_RIGHTS.input(dice, PLAIN),
    },
    Fixed {
        name: "ids-join-with-void-emails",
        purpose: FOR_JOINS,
        make: |_| joined_ids(&[("44", 4), ("5", 55)]),
    },
    Fixed {
        name: "many-seasons-any-emails",
        purpose: FOR_READINGS,
        make: |dice| random_plots(dice, 2, Emails::Any),
    },
    Fixed {
        name: "deepest-back-fill",
        purpose: "back-fill the most seats, from the end of the longest ranklist",
        make: deepest_back_fill,
    },
    Fixed {
        name: "largest-random",
        purpose: "outgrow any array that is too small for the highest counts",
        make: |dice| large(dice, 1),
    },
];

/// Every count is at its bound. For each contest, `entrants` gives its last ranks, and for each email,
/// `email` gives its sender and contest. All other IDs are different, and not registered.
///
/// The registered are numbered from the last, who is also the last in byte order.
fn staged(
    dice: &mut Dice,
    style: Style,
    seats: usize,
    entrants: fn(usize) -> Vec<usize>,
    email: fn(usize) -> Option<(usize, usize)>,
) -> Vec<u8> {
    let mut ids = dice.names(MOST + MOST * MOST_RANKED + MOST, WIDE, style);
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
    staged(dice, SameStart, 20, entrants, |nth| {
        (!(10..990).contains(&nth)).then_some((nth % 20, LAST))
    })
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
    staged(dice, Branching, 1, entrants, |nth| Some((2, if nth == LAST { 256 } else { 0 })))
}

/// The last contest back-fills 20 seats, down to its 100th registered entrant. 100 has no right
/// there, but names it, and has one in the contest whose number has the same low byte.
fn deepest_back_fill(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest| match contest {
        LAST => (0..100).collect(),
        231 => (100..=120).collect(),
        _ => (0..80).collect(),
    };
    staged(dice, SameStart, 20, entrants, |nth| (nth == 0).then_some((100, LAST)))
}

/// A star has a right in 20 contests, far apart, and only the last of many emails keeps the first. Each
/// of the others ranks the heir of the one before above its own. So in any other order of the
/// contests, a ranklist or the emails, an also-ran advances.
fn every_order_decides(dice: &mut Dice) -> Vec<u8> {
    const FIRST: usize = 3;
    const APART: usize = MOST / STORY_CAP;
    let ids = dice.names(STORY_CAP + 2 * MOST_RANKED, PLAIN, Random);
    let (registered, guests) = ids.split_at(STORY_CAP + MOST_RANKED);
    // The star is the first contest's heir.
    let (heirs, also_rans) = registered.split_at(STORY_CAP);
    let mut season = Season::new(1, dice.sample(registered, registered.len()));
    for contest in 0..MOST {
        let mut ranklist = Vec::new();
        if contest % APART == FIRST {
            let nth = contest / APART;
            ranklist.extend([0, nth.saturating_sub(1), nth].map(|heir| heirs[heir].clone()));
            ranklist.dedup();
            ranklist.extend(dice.sample(also_rans, 40));
        }
        let count = dice.roll(1..=ranklist.len() + 1);
        for guest in dice.sample(guests, count) {
            ranklist.insert(dice.roll(0..=ranklist.len()), guest);
        }
        season.add_contest(ranklist);
    }
    for _ in 0..MOST_RANKED {
        season.add_email(&heirs[0], FIRST + APART * dice.roll(1..=STORY_CAP - 1));
        season.add_email(dice.pick(guests), dice.below(MOST));
    }
    season.add_email(&heirs[0], FIRST);
    text(|out| season.write_to(out))
}

/// One ID of each pair is registered, and the other is ranked above a contest's only registered entrant.
fn colliding_ids(_: &mut Dice) -> Vec<u8> {
    let pairs = chain(collisions(), one_letter_apart(PLAIN.longest, "a"));
    let (registered, ranked): (Vec<_>, Vec<_>) = pairs.unzip();
    let winners = ["one", "two"].map(String::from);
    let mut season = Season::new(1, chain(&registered, &winners));
    for (guests, winner) in ranked.chunks(MOST_RANKED - 1).zip(&winners) {
        season.add_contest(chain(guests, [winner]));
    }
    text(|out| season.write_to(out))
}

/// Twenty odd IDs advance. Above them stand others that look the same, and are not registered.
fn odd_ids(_: &mut Dice) -> Vec<u8> {
    let odd =
        r#"7 007 7.0 10 9 1e1 -1 4294967303 %s %d %% 100% \n a,b " # // * abcdefghij bbcdefghij"#;
    let look_alikes = "07 +7 0x7 % a cbcdefghij abcdefghi";
    let registered = || odd.split(' ').chain(["last"]);
    let mut season = Season::new(STORY_CAP, registered());
    season.add_contest(look_alikes.split(' ').chain(registered()));
    for id in odd.split(' ') {
        season.add_email(id, 0);
    }
    text(|out| season.write_to(out))
}

/// `11` in contest 1 joins to the same string as `1` in contest 11, in either order, and so on.
fn joined_ids(emails: &[(&str, usize)]) -> Vec<u8> {
    let ranklist = |contest| match contest {
        1 => "11 a",
        2 => "22 b",
        3 => "33 c",
        4 => "44 d",
        5 => "55 e",
        // 1 gets no seat, 2 has a right, 3 is back-filled, 4 has two rights, and 5 has one elsewhere.
        11 => "f 1",
        22 => "2 g",
        33 => "f 3 h",
        40 => "4 i",
        44 => "4 j",
        50 => "5 k",
        55 => "l 5",
        _ => "guest",
    };
    let ranklists = (0..=55).map(|contest| ranklist(contest).split(' '));
    let registered = ranklists.clone().flatten().filter(|&id| id != "guest").unique();
    let mut season = Season::new(1, registered);
    ranklists.for_each(|ranklist| season.add_contest(ranklist));
    for &(sender, contest) in emails {
        season.add_email(sender, contest);
    }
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
