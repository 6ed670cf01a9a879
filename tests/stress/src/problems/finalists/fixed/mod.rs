//! The fixed tests.
//!
//! In a large random season the same people advance by any rules. So these are built: `plots` make each
//! rule decide, `staged` each bound, `ids` each way to misread an ID, and `tiny` each shortcut.

mod ids;
mod plots;
mod staged;
mod tiny;

use finalists_core::Season;

use super::inputs::STORY_CAP;
use super::random::{CASES, FULL, PLAIN, Shape, large, shaped};
use crate::collisions::FOR_COLLISIONS;
use crate::dice::Alphabet;
use crate::dice::Style::TwoLetters;
use crate::test::{FOR_HIGHEST_COUNTS, FOR_SHORTCUTS, Fixed, text};
use ids::{
    SPECIAL_IDS, colliding_ids, joined_ids, odd_ids, twenty_look_alikes, won_by_special_ids,
};
use plots::{Emails, random_plots};
use staged::{
    all_choose_the_last_contest, decided_at_the_ends, deepest_back_fill, every_order_decides,
    most_back_fills, most_different_ids, most_senders, numbers_at_their_ends,
};
use tiny::tiny;

const FOR_SPECIAL_IDS: &str = "show up an ID that the solution's language treats specially";
const FOR_JOINS: &str = "show up a key that joins an ID and a contest with nothing between them";
const FOR_READINGS: &str = "let an unclear point of the statement decide";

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
        name: "nobody-registered",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(2, "", &["a"], &[("a", 0)]),
    },
    Fixed {
        name: "one-person-no-seat",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(0, "a", &["a"], &[]),
    },
    Fixed {
        name: "one-person-one-seat",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(1, "a", &["X", "X a", "Y a"], &[]),
    },
    Fixed {
        name: "one-person-two-seats",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(2, "a", &["X", "Y Z a"], &[]),
    },
    Fixed {
        name: "one-person-not-ranked",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(4, "a", &["X", "Y"], &[]),
    },
    Fixed {
        name: "one-contest-one-seat",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(1, "b a", &["X a b"], &[]),
    },
    Fixed {
        name: "two-people-two-seats-in-all",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(1, "b a", &["a b", "a"], &[("a", 1)]),
    },
    Fixed {
        name: "as-many-people-as-seats",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(3, "b c a", &["b X Y a"], &[]),
    },
    Fixed {
        name: "fewer-lines-than-seats",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(4, "b a", &["b X", "b a"], &[]),
    },
    Fixed {
        name: "four-people-four-seats-in-all",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(2, "b a d c", &["a b d c", "b"], &[("b", 0), ("b", 1)]),
    },
    Fixed {
        name: "no-emails",
        purpose: FOR_SHORTCUTS,
        make: |_| tiny(1, "c b a", &["a", "a b", "b c"], &[]),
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
        purpose: "show up a comparison that ignores letter case, and a sort by locale",
        make: |dice| shaped(dice, &Shape { alphabet: CASES, style: TwoLetters, ..CONTESTED }),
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
        name: "most-seats-for-look-alikes",
        purpose: "fill the most seats with IDs that differ in as little as they can",
        make: twenty_look_alikes,
    },
    Fixed {
        name: "numbers-at-their-ends",
        purpose: "show up a last number that stands for none, and two numbers packed into one",
        make: numbers_at_their_ends,
    },
    Fixed {
        name: "no-contests",
        purpose: "try registrations with no contest at all",
        make: |dice| shaped(dice, &Shape { contests: 0, ..FULL }),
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
        purpose: "let each of 20 people choose the last of 1,000 rights, and show up any slow step",
        make: all_choose_the_last_contest,
    },
    Fixed {
        name: "most-different-ids",
        purpose: "outgrow a trie or a table of the registered, and show up any slow step",
        make: most_different_ids,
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
        name: "most-senders",
        purpose: "let the last of 999 senders decide who advances",
        make: most_senders,
    },
    Fixed {
        name: "most-back-fills",
        purpose: "back-fill 999 people from the longest ranklists",
        make: most_back_fills,
    },
    Fixed {
        name: "deepest-back-fill",
        purpose: "back-fill the most seats, from the end of the longest ranklist",
        make: deepest_back_fill,
    },
    Fixed { name: "largest-random", purpose: FOR_HIGHEST_COUNTS, make: |dice| large(dice, 1) },
];
