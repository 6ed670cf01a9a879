//! Which bytes separate words, decided for 64 of them at a time.

use std::hint::black_box;

use fearless_simd::{mask8x64, prelude::*, u8x64};

pub(super) const CTRL_Z: u8 = 0x1A;

/// Whether `character` separates words. The two zero-width spaces do, because inside a name
/// they would make it differ from its twin for no reason that anyone can see.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\x1a')
}

/// The blanks that take three bytes of UTF-8: the first two, and the range of the third.
const THREE_BYTE_BLANKS: [([u8; 2], [u8; 2]); 7] = [
    ([0xE1, 0x9A], [0x80, 0x80]), // U+1680
    ([0xE2, 0x80], [0x80, 0x8B]), // U+2000 to U+200B, the zero-width space
    ([0xE2, 0x80], [0xA8, 0xA9]), // U+2028 and U+2029
    ([0xE2, 0x80], [0xAF, 0xAF]), // U+202F
    ([0xE2, 0x81], [0x9F, 0x9F]), // U+205F
    ([0xE3, 0x80], [0x80, 0x80]), // U+3000
    ([0xEF, 0xBB], [0xBF, 0xBF]), // U+FEFF, the byte order mark
];

/// What ends a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineEnd {
    /// As for a judge.
    Lf,
    /// A CR with no LF after it does too, as in an editor.
    LfOrCr,
}

/// Sets of bytes, with a bit for each of 64.
pub(super) struct Marks {
    /// Every byte of every blank. A blank that starts here may reach two bytes further.
    pub(super) blanks: u128,
    /// The last byte of each [`LineEnd`].
    pub(super) line_ends: u64,
    /// Whether there is a control byte that is no ASCII white space.
    pub(super) has_control: bool,
}

/// Marks the first 64 bytes of `text`.
#[inline(always)]
pub(super) fn mark<S: Simd>(simd: S, text: &[u8; 66], line_end: LineEnd) -> Marks {
    let first = u8x64::from_slice(simd, &text[..64]);
    let spaces_and_lfs = first.simd_eq(b' ') | first.simd_eq(b'\n');
    let mut marks = Marks {
        blanks: bits(spaces_and_lfs).into(),
        line_ends: bits(first.simd_eq(b'\n')),
        has_control: false,
    };
    // Each step runs only for bytes that need it. As signed numbers, those above 127 are low.
    if !(first.cast_signed().simd_lt(0x20) & !spaces_and_lfs).any_true() {
        return marks;
    }
    let second = u8x64::from_slice(simd, &text[1..65]);
    let tabs_to_crs = within(first, [b'\t', b'\r']);
    marks.blanks |= u128::from(bits(tabs_to_crs));
    if line_end == LineEnd::LfOrCr {
        marks.line_ends |= bits(first.simd_eq(b'\r') & !second.simd_eq(b'\n'));
    }
    let controls = first.simd_lt(b' ') & !tabs_to_crs;
    if !(controls | first.simd_eq(0xC2) | first.simd_ge(0xE1)).any_true() {
        return marks;
    }
    // Kana and Vietnamese share a first byte with some blank, but not the second.
    let may_be_blank = within(first, [0xE1, 0xE3]) & (second.simd_eq(0x80) | second.simd_eq(0x9A));
    let rare_leads = first.simd_eq(0xC2) | first.simd_eq(0xE2) | first.simd_eq(0xEF);
    if !(controls | may_be_blank | rare_leads).any_true() {
        return marks;
    }
    // U+0085 and U+00A0.
    let two_bytes = first.simd_eq(0xC2) & (second.simd_eq(0x85) | second.simd_eq(0xA0));
    let third = u8x64::from_slice(simd, &text[2..]);
    let mut three_bytes = mask8x64::splat(simd, false);
    for ([lead, middle], last) in THREE_BYTE_BLANKS {
        three_bytes |= first.simd_eq(lead) & second.simd_eq(middle) & within(third, last);
    }
    // Multiplying spreads the bit of a blank's first byte over its other bytes.
    marks.blanks |= u128::from(bits(first.simd_eq(CTRL_Z)))
        | (u128::from(bits(two_bytes)) * 0b11)
        | (u128::from(bits(three_bytes)) * 0b111);
    marks.has_control = controls.any_true();
    marks
}

/// Hidden from the optimizer, which would turn the bits back into vectors, one at a time.
#[inline(always)]
fn bits<S: Simd>(mask: mask8x64<S>) -> u64 {
    black_box(mask.to_bitmask())
}

#[inline(always)]
fn within<S: Simd>(bytes: u8x64<S>, [least, most]: [u8; 2]) -> mask8x64<S> {
    (bytes - least).simd_le(most - least)
}
