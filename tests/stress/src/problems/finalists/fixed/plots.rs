//! Seasons in which each rule decides who advances.
//!
//! A *plot* is a tiny season that turns on one point. A test has several side by side, with no person
//! in common. Unless it is meant to rest on an unconfirmed reading, at most 20 people advance in it.

use std::collections::HashMap;

use finalists_core::Season;
use itertools::{Itertools, chain};

use crate::dice::{Alphabet, Dice, Style};
use crate::problems::finalists::random::{FULL, PLAIN, Shape, season};
use crate::test::text;

/// Plots with so many seats. Each is its ranklists, with `|` between them, and its emails. A letter
/// is a person, and a capital is not registered. `a1` is an email from `a` for contest 1.
pub(super) struct Plots {
    seats: usize,
    plots: &'static [(&'static str, &'static str)],
}

pub(super) const CHOICES: Plots = Plots {
    seats: 1,
    plots: &[
        // An email chooses, and otherwise the earliest right applies.
        ("a b|a c", "a1"),
        ("a b|a c", ""),
        ("a b", "a0"),
        // The last email counts, whatever came before it.
        ("a b|a c|a d", "a0 a2 a1"),
        ("a b|a c|a d", "a1 a2 a2"),
        ("a b|a c", "a1 a0 a1"),
        ("a b|a c", "a1 a0"),
        ("a b|a c|d", "a2 a1"),
        // The unregistered take no rank, however often they turn up.
        ("X Y a b|X a c", "X1 Y1"),
    ],
};

pub(super) const BACK_FILLS: Plots = Plots {
    seats: 1,
    plots: &[
        // The best who is registered and has no seat gets the free one.
        ("b a c|b", "b1"),
        ("a|a X c b", ""),
        // A seat that nobody can take stays empty.
        ("a|a|a b c", ""),
        // The earliest contest goes first, even if a later one has a better rank to offer.
        ("a b c|a b d|a", "a2"),
        ("a|e|a e b c|a b d", ""),
        // A right that is given up is not passed on, so a later right comes before it.
        ("a|a b|b c", ""),
        ("a b c|a|b", "a1"),
    ],
};

pub(super) const TWO_SEATS: Plots = Plots {
    seats: 2,
    plots: &[
        // The better rank does not choose among rights.
        ("b a c|a d e", ""),
        ("a b c|d a e", "a1"),
        // A contest fills all its free seats before the next fills any.
        ("a b|a b c d e|a b c d f g", ""),
        ("a b c d|a b e f", "a1 b1"),
    ],
};

pub(super) const THREE_SEATS: Plots = Plots {
    seats: 3,
    plots: &[
        // 0 is often taken for "none". `a` returns to contest 0, `b` stays, and `d` is seated there.
        ("a b c d e|a f g h i|b c j d k l", "a1 a0 c2 X1"),
        ("a b c|a b c d e f g", ""),
        // A ranklist may be too short for the seats.
        ("a b|X a", ""),
    ],
};

pub(super) const NO_RIGHT_THERE: Plots = Plots {
    seats: 1,
    plots: &[
        ("b c|a d|a e", "a0"),
        ("a b|c|a d", "a1"),
        ("a b|c a d", "a1"),
        ("a b|c a d|c", "a1 c2"),
    ],
};

pub(super) const VOID_LAST_EMAILS: Plots = Plots {
    seats: 1,
    plots: &[("d|a b|a c", "a2 a0"), ("a b|a c|d", "a1 a2"), ("a b|a c|d a", "a1 a2")],
};

pub(super) const NO_RIGHTS: Plots = Plots {
    seats: 1,
    plots: &[
        ("a b", "b0"),
        ("a|a c", "b1"),
        ("a|a c b", "b1"),
        ("a|a b c", "b0"),
        ("a|a b c|a b d", "b2"),
    ],
};

impl Plots {
    pub(super) fn input(&self, dice: &mut Dice, alphabet: Alphabet) -> Vec<u8> {
        let plots = self.plots.iter().map(|(ranklists, emails)| self.plot(ranklists, emails));
        side_by_side(dice, alphabet, &plots.collect_vec())
    }

    fn plot(&self, ranklists: &str, emails: &str) -> Season {
        let letters = chain(ranklists.bytes(), emails.bytes()).filter(u8::is_ascii_lowercase);
        let mut plot = Season::new(self.seats, letters.sorted().dedup().map(|letter| [letter]));
        for ranklist in ranklists.split('|') {
            plot.add_contest(ranklist.split(' '));
        }
        for (sender, contest) in emails.split_whitespace().map(|email| email.split_at(1)) {
            plot.add_email(sender, contest.parse().expect("a contest follows the sender"));
        }
        plot
    }
}

/// Whether the last emails of random plots may be void.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emails {
    Sound,
    Any,
}

/// As many random plots as fit, for the mistakes that no plot is written for.
pub(super) fn random_plots(dice: &mut Dice, seats: usize, emails: Emails) -> Vec<u8> {
    let contestants = 3 * seats + 3;
    let plots = (0..1_000 / contestants).map(|nth| {
        let shape = Shape {
            seats,
            contestants,
            absentees: 0,
            guests: 1,
            contests: 3 + nth % 2,
            ranklist_size: seats + 1..=contestants,
            emails: nth % 7,
            is_confirmed: emails == Emails::Sound,
            ..FULL
        };
        season(dice, &shape)
    });
    let plots = plots.collect_vec();
    side_by_side(dice, PLAIN, &plots)
}

/// The plots take turns, with their contests and with their emails. A round of contests has at least
/// ten, so that 2 comes before 12, which it does not as text. A guest fills those that are left.
fn side_by_side(dice: &mut Dice, alphabet: Alphabet, plots: &[Season]) -> Vec<u8> {
    let people = plots.iter().enumerate().flat_map(|(nth, plot)| {
        let senders = plot.emails().map(|(sender, _)| sender);
        chain!(plot.registered(), plot.contests().flatten(), senders).map(move |id| (nth, id))
    });
    let people = people.unique().collect_vec();
    let names = dice.names(1 + people.len(), alphabet, Style::Shortest);
    let (guest, names) = names.split_first().expect("one is for the guest");
    let name: HashMap<_, _> = people.into_iter().zip(names).collect();

    let round = plots.len().max(10);
    let mut registered = Vec::new();
    let mut ranklists = HashMap::new();
    let mut emails = Vec::new();
    for (nth, plot) in plots.iter().enumerate() {
        registered.extend(plot.registered().map(|id| name[&(nth, id)]));
        for (contest, ranklist) in plot.contests().enumerate() {
            ranklists.insert(contest * round + nth, ranklist.map(|id| name[&(nth, id)]).collect());
        }
        for (turn, (id, contest)) in plot.emails().enumerate() {
            emails.push((turn, name[&(nth, id)], contest * round + nth));
        }
    }
    emails.sort_by_key(|&(turn, ..)| turn);

    let mut season = Season::new(plots[0].seats(), registered);
    for contest in 0..=ranklists.keys().copied().max().unwrap_or(0) {
        season.add_contest(ranklists.remove(&contest).unwrap_or(vec![guest]));
    }
    for (_, sender, contest) in emails {
        season.add_email(sender, contest);
    }
    text(|out| season.write_to(out))
}
