//! The random tests, in an order that can be cut short anywhere.
//!
//! They come in rounds of [`ROUND`]. The first round has the library's tests for the seed.

use std::cmp::Reverse;

use itertools::Itertools;
use judge_stress::{Problem, Test};

use crate::task::Task;

pub(crate) const ROUND: usize = Problem::SMALL_TESTS + Problem::MEDIUM_TESTS;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Small,
    Medium,
    /// Of either size, and resting on an unconfirmed reading.
    Unconfirmed,
}

/// Tests without end. Each round is made when it is reached, and starts with one of each kind. Any
/// start of it has each kind in its share.
pub(super) fn tests(problem: Problem, seed: u64) -> impl Iterator<Item = (Kind, Task)> {
    (0..).flat_map(move |nth| mix(round(problem, seed, nth)))
}

fn round(problem: Problem, seed: u64, nth_round: u64) -> Vec<(Kind, Task)> {
    // Users pick low seeds, so a later round changes the high bits.
    let seed = seed ^ nth_round.reverse_bits();
    let suffix = if nth_round == 0 { String::new() } else { format!("-round-{}", nth_round + 1) };
    let mut tasks = Vec::new();
    for (nth, test) in problem.tests(seed).take(ROUND).enumerate() {
        let task = Task::new(problem, Test { name: test.name + &suffix, input: test.input });
        let size = if nth < Problem::SMALL_TESTS { Kind::Small } else { Kind::Medium };
        tasks.push((if task.is_unconfirmed() { Kind::Unconfirmed } else { size }, task));
    }
    tasks
}

/// Deals each kind's tests out evenly over the round.
fn mix(mut tasks: Vec<(Kind, Task)>) -> Vec<(Kind, Task)> {
    tasks.sort_by_key(|&(kind, _)| kind);
    let mut placed = Vec::new();
    for (_, of_kind) in &tasks.into_iter().chunk_by(|&(kind, _)| kind) {
        // A test that rests on more readings is more likely to have the rarest.
        let of_kind =
            spread(of_kind).sorted_by_key(|(_, task)| Reverse(task.answer.readings.len()));
        let count = of_kind.len();
        placed.extend(of_kind.enumerate().map(|(nth, task)| (nth * ROUND / count, task)));
    }
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, task)| task).collect()
}

/// Neighbours have the same size, so this takes items far apart: of eight, 0 4 2 6 1 5 3 7.
fn spread<T>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    items.enumerate().sorted_by_key(|(nth, _)| nth.reverse_bits()).map(|(_, item)| item)
}
