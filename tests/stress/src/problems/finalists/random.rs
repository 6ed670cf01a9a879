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
const MIXED: Alphabet = Alphabet { letters: "!aZ_0-Az9.#%~", longest: 10 };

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
    emails: 1_000,
    is_confirmed: true,
};

pub(super) fn test(dice: &mut Dice, size: usize) -> Vec<u8> {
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
        absentees: dice.roll(0..=size / 3),
        guests: dice.roll(usize::from(contestants == 0)..=size / 2),
        contests,
        ranklist_size: 1..=(size + 3).min(MOST_RANKED),
        emails,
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
    let ids = dice.names(registered + shape.guests, shape.alphabet, shape.style);
    let mut season = Season::new(shape.seats, dice.sample(&ids[..registered], registered));

    for _ in 0..shape.contests {
        let size = dice.roll(shape.ranklist_size.clone());
        let mut ranklist = dice.sample(&ids[shape.absentees..], size);
        // When the same people are best everywhere, they give up many rights.
        if dice.one_in(2) {
            ranklist.sort_by(|one, other| one.bytes().rev().cmp(other.bytes().rev()));
        }
        season.add_contest(ranklist);
    }
    add_emails(dice, &mut season, &ids, shape);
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
