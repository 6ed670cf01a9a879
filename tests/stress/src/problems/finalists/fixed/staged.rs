//! Seasons in which each bound decides who advances: seats, registrations, contests, ranks, ranklist
//! lines, emails in all and from one sender, rights in all and of one person, the depth of a back-fill,
//! different IDs, and an ID's length.

use finalists_core::Season;
use itertools::chain;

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

pub(super) fn most_different_ids(dice: &mut Dice) -> Vec<u8> {
    staged(dice, Branching, 20, |_| Vec::new(), |_| None)
}

/// Twenty people have a right everywhere, and choose the last contest in the first and the last ten
/// emails. If one of them goes elsewhere, a 21st advances.
pub(super) fn all_choose_the_last_contest(dice: &mut Dice) -> Vec<u8> {
    let entrants = |contest| (0..20 + usize::from(contest == LAST)).collect();
    staged(dice, SameStart, 20, entrants, |nth| {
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
    staged(dice, Branching, 1, entrants, |nth| Some((2, if nth == LAST { 256 } else { 0 })))
}

/// The last contest back-fills 20 seats, down to its 100th registered entrant. 100 has no right
/// there, but names it, and has one in the contest whose number has the same low byte.
pub(super) fn deepest_back_fill(dice: &mut Dice) -> Vec<u8> {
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
