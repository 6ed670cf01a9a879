//! Seasons in which each bound decides who advances, and each count that follows from the bounds is at
//! its largest. Only `largest-random` adds one: a right for everyone.
//!
//! | Count | Largest |
//! | --- | --- |
//! | seats, and those that one contest back-fills | 20 |
//! | ranks, and the depth of a back-fill | 100 |
//! | registrations, contests, finalists, people with a right, and one person's rights | 1,000 |
//! | emails: in all, from one sender, for one contest, and from different senders | 1,000 |
//! | people who are back-filled, and registered senders while anything is left to decide | 999 |
//! | rights, and empty seats | 20,000 |
//! | ranklist lines: in all, of the registered, and of others | 100,000 |
//! | different IDs | 102,000 |
//! | letters: of an ID, and of the output | 10; 10,000 |

use std::iter::repeat_n;

use finalists_core::Season;
use itertools::{Itertools, chain};

use crate::dice::Style::{self, Branching, Random, SameStart};
use crate::dice::{Alphabet, Dice};
use crate::problems::finalists::inputs::STORY_CAP;
use crate::problems::finalists::random::{MOST_RANKED, PLAIN};
use crate::test::text;

/// Of registrations, of contests and of emails.
const MOST: usize = 1_000;
const LAST: usize = MOST - 1;

/// So many letters that a trie branches at once.
const WIDE: Alphabet = Alphabet {
    letters: "!#$%&()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|}~",
    longest: 10,
};

/// Among entrants, anyone who is not registered.
const GUEST: usize = MOST;

/// There are the most registrations, contests and emails. For each contest, `entrants` gives its last
/// ranks, of at least `ranks`. For each email, `email` gives its sender and contest. All other IDs are
/// different, and not registered.
///
/// The registered are numbered from the last, who is also the last in byte order.
fn staged(
    dice: &mut Dice,
    style: Style,
    seats: usize,
    ranks: usize,
    entrants: fn(usize) -> Vec<usize>,
    email: fn(usize) -> Option<(usize, usize)>,
) -> Vec<u8> {
    let with_guests = |entrants: Vec<usize>| {
        chain(repeat_n(GUEST, ranks.saturating_sub(entrants.len())), entrants).collect_vec()
    };
    let ranklists = (0..MOST).map(entrants).map(with_guests).collect_vec();
    let ranked_guests = ranklists.iter().flatten().filter(|&&number| number == GUEST).count();
    let mut ids = dice.names(MOST + ranked_guests + MOST, WIDE, style);
    let (registered, guests) = ids.split_at_mut(MOST);
    registered.sort();
    let mut guests = guests.iter();
    let mut id = |number| match number {
        GUEST => guests.next().expect("there is one for each line"),
        _ => &registered[LAST - number],
    };
    let mut season = Season::new(seats, &*registered);
    for ranklist in ranklists {
        season.add_contest(ranklist.into_iter().map(&mut id));
    }
    for nth in 0..MOST {
        let (sender, contest) = email(nth).unwrap_or((GUEST, nth));
        season.add_email(id(sender), contest);
    }
    text(|out| season.write_to(out))
}

pub(super) fn most_different_ids(dice: &mut Dice) -> Vec<u8> {
    staged(dice, Branching, 20, MOST_RANKED, |_| Vec::new(), |_| None)
}

/// Twenty people have a right everywhere, and choose the last contest in the first and the last ten
/// emails. If one of them goes elsewhere, a 21st advances.
pub(super) fn all_choose_the_last_contest(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest| chain(0..20, (contest == LAST).then_some(500)).collect();
    staged(dice, SameStart, 20, MOST_RANKED, entrants, |nth| {
        (!(10..990).contains(&nth)).then_some((nth % 20, LAST))
    })
}

/// With one seat. The counts of rights, 257 and 256, wrap to 1 and 0 in a byte.
pub(super) fn decided_at_the_ends(dice: &mut Dice) -> Vec<u8> {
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
    staged(dice, Branching, 1, MOST_RANKED, entrants, |nth| {
        Some((2, if nth == LAST { 256 } else { 0 }))
    })
}

/// With one seat. It catches a last number that stands for "none", and two numbers packed into one with
/// too little room for the second.
pub(super) fn numbers_at_their_ends(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest| match contest {
        // 0's only right is in the last contest. Without it, 0 would take 2's seat.
        0 => vec![1],
        1 => vec![1, 0, 2],
        LAST => vec![0],
        // 3's last rank comes before a first rank in the next contest, so 4 advances.
        997 => chain(repeat_n(GUEST, 99), [3]).collect(),
        998 => vec![3, 4],
        // So does 5's in a back-fill, and 6 advances.
        500 => chain!([1], repeat_n(GUEST, 98), [5]).collect(),
        501 => vec![1, 5, 6],
        // 7's email for the later of these comes right before that for the earlier, so 8 advances.
        2 => vec![7],
        996 => vec![7, 8],
        // The first who has registered wins a contest, after one of people who are round numbers later.
        600 => chain!([9], chain(100..190, [200, 255, 256, 500, 512, LAST]).map(|nth| LAST - nth))
            .collect(),
        601 => vec![LAST],
        _ => Vec::new(),
    };
    staged(dice, Branching, 1, 1, entrants, |nth| match nth {
        998 => Some((7, 996)),
        LAST => Some((7, 2)),
        _ => None,
    })
}

/// With two seats. All but 0 have several rights, and send an email. The first and the last of them fill
/// the last contest, or else 0 would advance.
pub(super) fn most_senders(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest| match contest {
        LAST => vec![1, LAST, 0],
        _ => vec![contest + 1, (contest + 1) % LAST + 1],
    };
    staged(dice, Branching, 2, 1, entrants, |nth| match nth {
        0 => None,
        1 | LAST => Some((nth, LAST)),
        _ => Some((nth, nth - 1)),
    })
}

/// With one seat. 0 wins every contest and stays in the first, so each other seats the person with its
/// own number, mostly from the last rank.
pub(super) fn most_back_fills(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest: usize| {
        let second = contest.saturating_sub(MOST_RANKED - 2).max(1);
        chain([0], second..).take(MOST_RANKED).collect()
    };
    staged(dice, Branching, 1, MOST_RANKED, entrants, |_| Some((0, 0)))
}

/// The last contest back-fills 20 seats, down to its 100th registered entrant. 20 has no right there,
/// but names it, and has one in the contest whose number has the same low byte. The next to register,
/// 19, has one everywhere else.
pub(super) fn deepest_back_fill(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest| match contest {
        LAST => chain(0..20, 21..=100).collect(),
        231 => chain([20], 101..=120).collect(),
        _ => chain(0..20, 21..=80).collect(),
    };
    staged(dice, SameStart, 20, MOST_RANKED, entrants, |nth| (nth == 0).then_some((20, LAST)))
}

/// A star has a right in 20 contests, far apart, and only the last of many emails keeps the first. Each
/// of the others ranks the heir of the one before above its own. So in any other order of the
/// contests, a ranklist or the emails, an also-ran advances.
pub(super) fn every_order_decides(dice: &mut Dice) -> Vec<u8> {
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
        season.add_email(&heirs[0], FIRST + APART * (1 + dice.below(STORY_CAP - 1)));
        season.add_email(dice.pick(guests), dice.below(MOST));
    }
    season.add_email(&heirs[0], FIRST);
    text(|out| season.write_to(out))
}
