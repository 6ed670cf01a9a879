//! Tests for Finalists.

use std::io;
use std::ops::RangeInclusive;

use finalists_core::{BStr, Error, Lineup, Route, Season, VoidReason, parse, solve};
use itertools::Itertools;

use crate::dice::Style::{self, Random, SameStart, Shortest, TwoLetters};
use crate::dice::{Alphabet, Dice};
use crate::generator::{WorstCase, text};
use crate::rows::{Role, with_role};
use crate::{Answer, Reading, Row};

const LETTERS: Alphabet = Alphabet { letters: "abcdefghijklmnopqrstuvwxyz", longest: 10 };
const CASES: Alphabet = Alphabet { letters: "aBbA", longest: 10 };
const DIGITS: Alphabet = Alphabet { letters: "0123456789", longest: 10 };
const MIXED: Alphabet = Alphabet { letters: "!aZ_0-Az9.#~", longest: 10 };
/// Ten bytes at most, so that it does not matter how a length is counted.
const ACCENTS: Alphabet = Alphabet { letters: "zéñöAe", longest: 5 };

/// Legal IDs that some language takes for a value, or finds in an empty map.
const SPECIAL_IDS: [&str; 9] =
    ["__proto__", "toString", "valueOf", "length", "null", "NULL", "NaN", "undefined", "None"];
const FOR_SPECIAL_IDS: &str = "show up an ID that the solution's language treats specially";

const MOST_RANKED: usize = 100;
/// The size of the final in the statement's story.
const STORY_CAP: usize = 20;

/// What a random season is made of.
struct Shape {
    alphabet: Alphabet,
    style: Style,
    seats: usize,
    /// How many IDs are registered and may be ranked, only registered, and only ranked.
    contestants: usize,
    absentees: usize,
    guests: usize,
    contests: usize,
    ranklist_size: RangeInclusive<usize>,
    /// Contests that only the unregistered enter. With any, the unregistered also fill each other
    /// ranklist from the top, so that the rules decide at the highest ranks and contest numbers.
    idle_contests: usize,
    emails: usize,
    /// Whether last emails keep clear of the open readings.
    is_settled: bool,
}

/// At every bound, but with so few contestants that the answer rests on no open reading.
const FULL: Shape = Shape {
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
    is_settled: true,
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
    WorstCase {
        name: "decided-in-last-ranks-and-contests",
        purpose: "show up a rank or a contest that is cut short",
        make: |dice| season(dice, &Shape { idle_contests: 990, absentees: 975, ..CONTESTED }),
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
        name: "longest-ids-differ-in-last-letters",
        purpose: "overfill a short buffer, and slow down comparing",
        make: |dice| season(dice, &Shape { style: SameStart, ..FULL }),
    },
    WorstCase {
        name: "most-different-ids",
        purpose: "outgrow a table that has room only for the registered",
        make: |dice| season(dice, &Shape { style: SameStart, guests: 100_000, ..FULL }),
    },
    WorstCase {
        name: "same-hundred-in-every-contest",
        purpose: "give a few people a right in every contest",
        make: |dice| season(dice, &Shape { contestants: 100, absentees: 0, guests: 0, ..FULL }),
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

pub(crate) fn random(dice: &mut Dice, size: usize) -> Vec<u8> {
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
    let is_settled = !dice.one_in(4);
    let shape = Shape {
        alphabet: *dice.pick(&[LETTERS, LETTERS, CASES, DIGITS, MIXED]),
        style: dice.style(),
        seats,
        contestants: if is_settled { contestants.min(STORY_CAP) } else { contestants },
        absentees: dice.roll(0..=size / 3).max(padding),
        guests: dice.roll(usize::from(contestants == 0)..=size / 2),
        contests,
        ranklist_size: 1..=(size + 3).min(MOST_RANKED),
        idle_contests: padding,
        emails: emails + dice.roll(0..=padding.min(900)),
        is_settled,
    };
    season(dice, &shape)
}

/// As many people are registered as are not. The seats and a ranklist's size do not scale.
pub(crate) fn large(dice: &mut Dice, scale: usize) -> Vec<u8> {
    let count = 1_000 * scale;
    let shape = Shape {
        contestants: count,
        absentees: 0,
        guests: count,
        contests: count,
        emails: count,
        is_settled: false,
        ..FULL
    };
    season(dice, &shape)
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

fn season(dice: &mut Dice, shape: &Shape) -> Vec<u8> {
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
    text(|out| season.write_to(out))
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
        } else if is_harmless || !shape.is_settled {
            emails.push((ids[sender].clone(), contest));
        } else if rights.is_empty() && shape.guests == 0 {
            break;
        }
    }
    for (sender, contest) in emails.iter().rev() {
        season.add_email(sender, *contest);
    }
}

/// Every direct right, as its holder and its contest.
fn rights<'a>(lineup: &Lineup<'a>) -> impl Iterator<Item = (&'a BStr, usize)> {
    let kept = lineup.finalists().filter(|finalist| finalist.route() != Route::BackFill);
    kept.map(|finalist| (finalist.id(), finalist.contest()))
        .chain(lineup.given_up_rights().map(|right| (right.id(), right.contest())))
}

/// An email from the unregistered is no open point here, since the sample has one.
fn readings(lineup: &Lineup<'_>) -> Vec<Reading> {
    let mut readings = Vec::from_iter((lineup.ids().len() > STORY_CAP).then_some(Reading::NoCap));
    for email in lineup.void_emails() {
        match email.reason() {
            VoidReason::NoRight => readings.push(Reading::NoRight),
            VoidReason::NoRightThere => {
                readings.push(Reading::NoRightThere);
                let is_sound = |contest| rights(lineup).contains(&(email.id(), contest));
                let mut own = lineup.void_emails().filter(|other| other.id() == email.id());
                if !readings.contains(&Reading::VoidLastEmail)
                    && own.any(|other| is_sound(other.contest()))
                {
                    readings.push(Reading::VoidLastEmail);
                }
            }
            _ => {}
        }
    }
    readings.into_iter().unique().collect()
}

pub(crate) fn answer(input: &[u8], explanation: Option<&mut Vec<u8>>) -> io::Result<Answer> {
    let season = parse(input).map_err(io::Error::other)?;
    let lineup = solve(&season);
    let mut output = Vec::new();
    lineup.write_to(&mut output)?;
    explanation.map_or(Ok(()), |out| lineup.explain_to(out))?;
    Ok(Answer { output, readings: readings(&lineup) })
}

pub(crate) fn rows(input: &[u8]) -> Result<Vec<Row>, Error> {
    let season = parse(input)?;
    let mut rows = vec![Row::new(Role::Seat, None, &[]); season.seats()];
    rows.extend(season.registered().map(|id| Row::new(Role::Registration, None, &[id])));
    for (contest, ranklist) in season.contests().enumerate() {
        rows.extend(ranklist.map(|id| Row::new(Role::Placing, Some(contest), &[id])));
    }
    rows.extend(season.emails().map(|(id, contest)| Row::new(Role::Email, Some(contest), &[id])));
    Ok(rows)
}

/// A contest that has lost its whole ranklist goes too, and so do the emails for it.
pub(crate) fn input(rows: &[&Row]) -> io::Result<Vec<u8>> {
    let registered = with_role(rows, Role::Registration).map(|row| &row.names[0]);
    let mut season = Season::new(with_role(rows, Role::Seat).count(), registered);
    let mut contests = Vec::new();
    for (contest, ranklist) in &with_role(rows, Role::Placing).chunk_by(|row| row.group) {
        season.add_contest(ranklist.map(|row| &row.names[0]));
        contests.push(contest);
    }
    for email in with_role(rows, Role::Email) {
        if let Ok(contest) = contests.binary_search(&email.group) {
            season.add_email(&email.names[0], contest);
        }
    }
    let mut input = Vec::new();
    season.write_to(&mut input).map(|()| input)
}
