//! Pairs of names that a careless key takes for the same.

use std::iter::zip;

use itertools::iproduct;

pub(crate) const FOR_COLLISIONS: &str =
    "show up a hash, or a part of a name, that is used in its place";

const BASES: [i64; 12] = [26, 27, 29, 31, 33, 37, 53, 101, 131, 137, 233, 257];
const MODULI: [i64; 4] = [998_244_353, 1_000_000_007, 1_000_000_009, 1 << 32];

/// For each place in a name of this `length`, a pair that differs only there.
pub(crate) fn one_letter_apart(length: usize, filler: &str) -> Vec<(String, String)> {
    let name = |at, letter| filler.repeat(at) + letter + &filler.repeat(length - at - 1);
    (0..length).map(|at| (name(at, "m"), name(at, "n"))).collect()
}

/// Collisions of the usual polynomial hashes.
///
/// For each base and modulus, a pair whose first letter weighs most, and one whose last does. All
/// names are different, and have at most 10 small letters.
pub(crate) fn collisions() -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for ((base, of_base), (modulus, of_modulus)) in iproduct!(zip(BASES, 'a'..), zip(MODULI, 'a'..))
    {
        let steps = (1..).find_map(|times| as_steps(times * modulus, base)).expect("it has no end");
        // Where one name has an `a`, the other is a step's worth of letters ahead.
        let name = |sign: i64| {
            let ahead = steps.iter().map(move |step| u8::try_from(sign * step).unwrap_or(0));
            ahead.map(|letters| char::from(b'a' + letters)).chain([of_base, of_modulus])
        };
        pairs.push((name(1).collect(), name(-1).collect()));
        pairs.push((name(1).rev().collect(), name(-1).rev().collect()));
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
