//! The lines of large random inputs.

use std::iter::repeat_with;
use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::Itertools;

pub(crate) fn politics(rng: &mut Rng, scale: usize) -> Vec<String> {
    let (listed, supporters) = (1_000 * scale, 100_000 * scale);
    let candidates = names(rng, listed + listed / 10, 'A'..='Z', 1..=30);
    let mut lines = vec![format!("{listed} {supporters}")];
    lines.extend_from_slice(&candidates[..listed]);
    for supporter in names(rng, supporters, 'A'..='Z', 1..=30) {
        lines.push(format!("{supporter} {}", pick(rng, &candidates)));
    }
    lines.push("0 0".into());
    lines
}

pub(crate) fn synonyms(rng: &mut Rng, scale: usize) -> Vec<String> {
    let (pair_count, word_count) = (5_000 * scale, 1_000 * scale);
    let words = names(rng, pair_count, 'a'..='z', 1..=20);
    let (swedish, foreign) = words.split_at(pair_count / 2);
    let pairs = repeat_with(|| (pick(rng, swedish), pick(rng, foreign)));
    let pairs = pairs.unique().take(pair_count).collect_vec();
    let text = (0..word_count).map(|_| pick(rng, &pairs).0).join(" ");

    let mut lines = vec![pair_count.to_string()];
    lines.extend(pairs.iter().map(|(swedish, foreign)| format!("{swedish} {foreign}")));
    lines.extend([word_count.to_string(), text]);
    lines
}

/// As many people are registered as are not. The seats and a ranklist's size do not scale.
pub(crate) fn finalists(rng: &mut Rng, scale: usize) -> Vec<String> {
    let count = 1_000 * scale;
    let ids = names(rng, 2 * count, '0'..='z', 1..=10);
    let mut lines = vec!["20".into(), count.to_string()];
    lines.extend_from_slice(&ids[..count]);
    lines.push(count.to_string());
    for _ in 0..count {
        lines.push("100".into());
        lines.extend(repeat_with(|| pick(rng, &ids)).unique().take(100).cloned());
    }
    lines.push(count.to_string());
    lines.extend((0..count).map(|_| format!("{} {}", pick(rng, &ids), rng.usize(..count))));
    lines
}

/// Different names.
fn names(
    rng: &mut Rng,
    count: usize,
    letters: RangeInclusive<char>,
    lengths: RangeInclusive<usize>,
) -> Vec<String> {
    let name = || (0..rng.usize(lengths.clone())).map(|_| rng.char(letters.clone())).collect();
    repeat_with(name).unique().take(count).collect()
}

fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    &items[rng.usize(..items.len())]
}
