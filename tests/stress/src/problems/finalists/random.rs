//! The random tests.

use std::ops::RangeInclusive;

use finalists_core::{Season, solve};
use itertools::Itertools;

use super::inputs::{STORY_CAP, rights};
use crate::dice::Style::{self, Random};
use crate::dice::{Alphabet, Dice, LETTERS};
use crate::test::text;

pub(super) const PLAIN: Alphabet = Alphabet { letters: LETTERS, longest: 10 };
pub(super) const CASES: Alphabet = Alphabet { letters: "aBbA", longest: 10 };
const DIGITS: Alphabet = Alphabet { letters: "0123456789", longest: 10 };
pub(super) const MIXED: Alphabet = Alphabet { letters: "!aZ_0-Az9.#%~", longest: 10 };
/// Ten bytes at most, so that it does not matter how a length is counted.
pub(super) const ACCENTS: Alphabet = Alphabet { letters: "zéñöAe", longest: 5 };

pub(super) const MOST_RANKED: usize = 100;

/// What a random season is made of.
pub(super) struct Shape {
    pub(super) alphabet: Alphabet,
    pub(super) style: Style,
    pub(super) seats: usize,
    /// How many IDs are registered and may be ranked, only registered, and only ranked.
    pub(super) contestants: usize,
    pub(super) absentees: usize,
    pub(super) guests: usize,
    pub(super) contests: usize,
    pub(super) ranklist_size: RangeInclusive<usize>,
    /// Contests that only the unregistered enter. With any, the unregistered also fill each other
    /// ranklist from the top, so that the rules decide at the highest ranks and contest numbers.
    pub(super) idle_contests: usize,
    pub(super) emails: usize,
    /// Whether last emails keep clear of the unconfirmed readings.
    pub(super) is_confirmed: bool,
}

/// At every bound, but with so few contestants that it rests on no unconfirmed reading.
pub(super) const FULL: Shape = Shape {
    alphabet: MIXED,
    style: Random,
    seats: 20,
    contestants: STORY_CAP,
    absentees: 1_000 - STORY_CAP,
    guests: 100,
    contests: 1_000,
    ranklist_size: MOST_RANKED..=MOST_RANKED,
    idle_contests: 0,
    emails: 1_000,
    is_confirmed: true,
};

pub(super) fn test(dice: &mut Dice, size: usize) -> Vec<u8> {
    // In a large random season, the same people advance by any rules. So half of the larger ones
    // are a small season, padded.
    let is_padded = size >= 10 && dice.one_in(2);
    let padding = if is_padded { (10 * size).min(990) } else { 0 };
    let size = if is_padded { dice.roll(3..=8) } else { size };
    // A count is 0 now and then, but such a test says little about the rules.
    let mut count = |least, most| if dice.one_in(25) { 0 } else { dice.roll(least..=most) };
    let seats = count(1, (1 + size / 4).min(20));
    let contests = count(1 + size / 4, size + 1);
    let contestants = count(2, size + 2);
    let emails = count(1, 2 * size);
    let is_confirmed = !dice.one_in(4);
    let shape = Shape {
        alphabet: *dice.pick(&[PLAIN, PLAIN, CASES, DIGITS, MIXED]),
        style: dice.style(),
        seats,
        contestants: if is_confirmed { contestants.min(STORY_CAP) } else { contestants },
        absentees: dice.roll(0..=size / 3).max(padding),
        guests: dice.roll(usize::from(contestants == 0)..=size / 2),
        contests,
        ranklist_size: 1..=(size + 3).min(MOST_RANKED),
        idle_contests: padding,
        emails: emails + dice.roll(0..=padding.min(900)),
        is_confirmed,
    };
    shaped(dice, &shape)
}

/// As many people are registered as are not. The seats and a ranklist's size do not scale.
pub(super) fn large(dice: &mut Dice, scale: usize) -> Vec<u8> {
    let count = 1_000 * scale;
    let shape = Shape {
        contestants: count,
        absentees: 0,
        guests: count,
        contests: count,
        emails: count,
        is_confirmed: false,
        ..FULL
    };
    shaped(dice, &shape)
}

pub(super) fn shaped(dice: &mut Dice, shape: &Shape) -> Vec<u8> {
    text(|out| season(dice, shape).write_to(out))
}

pub(super) fn season(dice: &mut Dice, shape: &Shape) -> Season {
    let registered = shape.absentees + shape.contestants;
    let extras = if shape.idle_contests > 0 { MOST_RANKED } else { 0 };
    let ids = dice.names(registered + shape.guests + extras, shape.alphabet, shape.style);
    let (ids, extras) = ids.split_at(ids.len() - extras);
    let mut season = Season::new(shape.seats, dice.sample(&ids[..registered], registered));

    let contests = shape.contests + shape.idle_contests;
    // The last contest is a real one, if any is.
    let may_be_idle = (0..contests - shape.contests.min(1)).collect_vec();
    let idle = dice.sample(&may_be_idle, shape.idle_contests);
    for contest in 0..contests {
        if idle.contains(&contest) {
            season.add_contest([dice.pick(extras)]);
            continue;
        }
        let size = dice.roll(shape.ranklist_size.clone());
        let mut ranklist = dice.sample(&ids[shape.absentees..], size);
        // When the same people are best everywhere, they give up many rights.
        if dice.one_in(2) {
            ranklist.sort_by(|one, other| one.bytes().rev().cmp(other.bytes().rev()));
        }
        season.add_contest(extras.iter().skip(ranklist.len()).chain(&ranklist));
    }
    add_emails(dice, &mut season, ids, shape);
    season
}

fn add_emails(dice: &mut Dice, season: &mut Season, ids: &[String], shape: &Shape) {
    let registered = season.registered().len();
    let contests = season.contests().len();
    let rights =
        rights(&solve(season)).map(|(id, contest)| (id.to_string(), contest)).collect_vec();
    let mut emails: Vec<(String, usize)> = Vec::new();
    // From the newest back, since any email is harmless before its sender's last.
    while emails.len() < shape.emails && contests > 0 {
        let sender = dice.below(ids.len());
        let contest = dice.below(contests);
        let is_harmless =
            sender >= registered || emails.iter().take(50).any(|(id, _)| *id == ids[sender]);
        if !rights.is_empty() && !dice.one_in(3) {
            emails.push(dice.pick(&rights).clone());
        } else if is_harmless || !shape.is_confirmed {
            emails.push((ids[sender].clone(), contest));
        } else if rights.is_empty() && shape.guests == 0 {
            break;
        }
    }
    for (sender, contest) in emails.iter().rev() {
        season.add_email(sender, *contest);
    }
}
