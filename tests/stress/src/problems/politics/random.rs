//! The random tests.

use politics_core::Canvass;

use super::inputs::{CAPITALS, with_cases};
use crate::dice::{Dice, Style};

pub(super) const MOST_CANDIDATES: usize = 1_000;
pub(super) const MOST_SUPPORTERS: usize = 100_000;

pub(super) fn test(dice: &mut Dice, size: usize) -> Vec<u8> {
    with_cases(few_cases(dice, size))
}

pub(super) fn large(dice: &mut Dice, scale: usize) -> Vec<u8> {
    let listed = MOST_CANDIDATES * scale;
    with_cases([case(dice, Style::Random, listed, 100 * scale, MOST_SUPPORTERS * scale)])
}

/// A few cases that draw on the same few names.
pub(super) fn few_cases(dice: &mut Dice, size: usize) -> Vec<Canvass> {
    let style = dice.style();
    let names = dice.names(size + 2, CAPITALS, style);
    let count = dice.roll(1..=3);
    let cases = (0..count).map(|_| {
        let listed = dice.roll(1..=size);
        let mut canvass = Canvass::new(dice.sample(&names, listed));
        // Many sorts are stable by chance up to 16, 20 or 32 items.
        let supporters =
            if dice.one_in(8) { dice.roll(17..=40 + 10 * size) } else { dice.roll(1..=2 * size) };
        let own_names = dice.names(supporters, CAPITALS, style);
        let has_namesakes = dice.one_in(3);
        for own_name in &own_names {
            let name = if has_namesakes { dice.pick(&names) } else { own_name };
            canvass.add_supporter(name, dice.pick(&names));
        }
        canvass
    });
    cases.collect()
}

pub(super) fn case(
    dice: &mut Dice,
    style: Style,
    listed: usize,
    write_ins: usize,
    supporters: usize,
) -> Canvass {
    let candidates = dice.names(listed + write_ins, CAPITALS, style);
    let mut canvass = Canvass::new(&candidates[..listed]);
    for name in dice.names(supporters, CAPITALS, style) {
        canvass.add_supporter(name, dice.pick(&candidates));
    }
    canvass
}
