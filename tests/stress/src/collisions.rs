//! Names that a careless key or comparison takes for the same.

use std::iter::zip;
use std::ops::RangeInclusive;

use itertools::{Itertools, chain, iproduct};

pub(crate) const FOR_COLLISIONS: &str =
    "show up a hash, or a part of a name, that is used in its place";

/// Each changes a letter's lowest bit, or none but the high ones that a packed name loses first.
const STEPS: [i8; 5] = [1, 16, -16, -32, -64];

const BASES: [i64; 12] = [26, 27, 29, 31, 33, 37, 53, 101, 131, 137, 233, 257];
const MODULI: [i64; 4] = [998_244_353, 1_000_000_007, 1_000_000_009, 1 << 32];

/// A name, and others that may each be taken for it.
pub(crate) struct Family {
    pub(crate) head: String,
    pub(crate) twins: Vec<String>,
}

/// A family of names up to the `longest`, and one of short names. Their heads are made of the `own`
/// letters, so that other letters give other names. A letter of a twin may be any that is `legal`.
pub(crate) fn look_alikes(own: &str, longest: usize, legal: RangeInclusive<u8>) -> [Family; 2] {
    let head = own.bytes().cycle().take(longest).collect_vec();
    let mut twins = vec![head.iter().rev().copied().collect_vec()];
    for (at, step) in iproduct!(0..longest, STEPS) {
        let mut changed = head.clone();
        changed[at] = head[at].wrapping_add_signed(step);
        twins.extend(legal.contains(&changed[at]).then_some(changed));
    }
    for at in 1..longest {
        let mut anagram = head.clone();
        anagram.swap(0, at);
        twins.extend([anagram, head[..at].into(), head[at..].into()]);
    }
    let mut inner_anagram = head.clone();
    inner_anagram.swap(1, 2);
    twins.push(inner_anagram);

    let text = |name: &[u8]| String::from_utf8_lossy(name).into_owned();
    let twins = twins.iter().filter(|&twin| *twin != head).map(|twin| text(twin)).unique();
    let long = Family { head: text(&head), twins: twins.collect() };
    // As a digit, `a` is often 0.
    let head = own[..1].repeat(2);
    let twins = vec![format!("a{head}"), format!("{head}a"), own[..1].repeat(3)];
    [long, Family { head, twins }]
}

impl Family {
    pub(crate) fn members(&self) -> impl Iterator<Item = &String> + Clone {
        chain([&self.head], &self.twins)
    }

    /// The same family, with each name changed.
    pub(crate) fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self {
            head: change(&self.head),
            twins: self.twins.iter().map(|twin| change(twin)).collect(),
        }
    }
}

/// Collisions of the usual polynomial hashes.
///
/// For each base and modulus, a pair whose first letter weighs most, and one whose last does. All
/// names are different, and have at most 10 small letters.
pub(crate) fn collisions() -> Vec<Family> {
    let mut pairs = Vec::new();
    for ((base, of_base), (modulus, of_modulus)) in iproduct!(zip(BASES, 'a'..), zip(MODULI, 'a'..))
    {
        let steps = (1..).find_map(|times| as_steps(times * modulus, base)).expect("it has no end");
        // Where one name has an `a`, the other is a step's worth of letters ahead.
        let name = |sign: i64| {
            let ahead = steps.iter().map(move |step| u8::try_from(sign * step).unwrap_or(0));
            ahead.map(|letters| char::from(b'a' + letters)).chain([of_base, of_modulus])
        };
        pairs.push(Family { head: name(1).collect(), twins: vec![name(-1).collect()] });
        pairs.push(Family { head: name(1).rev().collect(), twins: vec![name(-1).rev().collect()] });
    }
    pairs
}

/// The digits of `number`, each from −25 to 25 and the lowest first, if it has such.
fn as_steps(mut number: i64, base: i64) -> Option<Vec<i64>> {
    let mut steps = Vec::new();
    while number != 0 {
        let step = (number + base / 2) % base - base / 2;
        steps.push(Some(step).filter(|step| step.abs() <= 25)?);
        number = (number - step) / base;
    }
    Some(steps)
}
