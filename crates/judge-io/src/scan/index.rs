//! Finds all the words and lines of a window at once.
//!
//! A loop over a word's bytes ends at a moment that the CPU cannot guess, and a wrong guess
//! costs more than the word. Here the blanks become bits, and the bits a list of word edges,
//! with no branch on where a word starts or ends.

use bstr::ByteSlice;
use fearless_simd::{Level, dispatch, prelude::*, u16x8};

use super::blanks::{CTRL_Z, LineEnd, mark};
use super::limits::MAX_WORD_BYTES;
use crate::names::{Buffer, Span};

/// For each byte, the places of its set bits.
static SET_BITS: [[u16; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut byte = 0_usize;
    while byte < 256 {
        let mut bits = byte;
        let mut nth = 0;
        while bits != 0 {
            places[byte][nth] = bits.trailing_zeros() as u16;
            bits &= bits - 1;
            nth += 1;
        }
        byte += 1;
    }
    places
};

/// What is known of 64 bytes of text, with a bit for each byte.
#[derive(Clone, Copy, Default)]
struct Block {
    /// A letter after a blank, or a blank after a letter.
    edges: [u8; 8],
    /// The first byte of a word that has a line end in the gap before it.
    line_starts: u64,
    /// The last byte of a line end.
    line_ends: u64,
    /// How many lines end in earlier blocks.
    lines_before: u32,
}

pub(super) struct Index {
    blocks: Box<[Block; 1024]>,
    /// Where each word starts and ends, in turns.
    edges: Box<[u16; (1 << 16) + 72]>,
    words: usize,
    /// How many words end before any NUL, Ctrl-Z or overlong word, and before the text does.
    pub(super) clean_words: usize,
}

/// Zeroed on the heap, so that the part which is never used takes no memory.
#[expect(clippy::unnecessary_box_returns)]
pub(super) fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().ok().expect("the length is the array's")
}

impl Index {
    pub(super) fn new() -> Self {
        Self { blocks: zeroed(), edges: zeroed(), words: 0, clean_words: 0 }
    }

    /// Indexes the first `len` bytes of `text`. At least 66 spaces must follow them.
    pub(super) fn build(&mut self, level: Level, text: &Buffer, len: u16, line_end: LineEnd) {
        let blocks = &mut self.blocks[..=usize::from(len / 64)];
        let is_clean = dispatch!(level, simd => fill_blocks(simd, text, blocks, line_end));
        self.words = dispatch!(level, simd => list_edges(simd, blocks, &mut self.edges)) / 2;

        let mut clean = self.spans().partition_point(|&[_, end]| end < len);
        if !is_clean {
            let control = text[..len.into()].find_byteset([0, CTRL_Z]).map_or(len, |at| at as u16);
            let is_clean =
                |&&[start, end]: &&Span| end < control && end - start <= MAX_WORD_BYTES as u16;
            clean = self.spans().iter().take_while(is_clean).count();
        }
        self.clean_words = clean;
    }

    /// Every word. The last may be cut short by the end of the text.
    #[inline]
    pub(super) fn spans(&self) -> &[Span] {
        &self.edges.as_chunks().0[..self.words]
    }

    /// Whether the word at `start` is the first of its line.
    #[inline]
    pub(super) fn starts_line(&self, start: u16) -> bool {
        self.blocks[usize::from(start / 64)].line_starts >> (start % 64) & 1 == 1
    }

    /// How many lines end before `at`, and where the line after them starts.
    pub(super) fn lines_before(&self, at: usize) -> (u32, usize) {
        let nth = at / 64;
        let block = self.blocks[nth];
        let nearest = block.line_ends & !(u64::MAX << (at % 64));
        let earlier = self.blocks[..nth].iter().map(|block| block.line_ends).enumerate();
        let latest = earlier.chain([(nth, nearest)]).rfind(|&(_, ends)| ends != 0);
        let line_start = latest.map_or(0, |(nth, ends)| 64 * nth + ends.ilog2() as usize + 1);
        (block.lines_before + nearest.count_ones(), line_start)
    }
}

/// Returns true only if the text has no odd control byte and no overlong word.
#[inline(always)]
fn fill_blocks<S: Simd>(simd: S, text: &Buffer, blocks: &mut [Block], line_end: LineEnd) -> bool {
    let mut is_clean = true;
    // Each block hands these to the next: the bytes of a blank that reaches into it, whether it
    // starts inside a word, whether a line has ended since the last word, and how many have in all.
    let mut overhang = 0;
    let mut in_word = 0;
    let mut in_new_line = 0;
    let mut lines_before = 0;
    for (nth, block) in blocks.iter_mut().enumerate() {
        let marks = mark(simd, text[64 * nth..].first_chunk().expect("spaces follow"), line_end);
        let letters = !(marks.blanks as u64 | overhang);
        let line_ends = marks.line_ends;
        // Adding a line end to its run of blanks carries a bit to the word after the run.
        let (carried, overflows) = (!letters).overflowing_add(line_ends | in_new_line);
        let edges = (letters ^ (letters << 1 | in_word)).to_le_bytes();
        *block = Block { edges, line_starts: carried & letters, line_ends, lines_before };
        is_clean &= !marks.has_control && letters != u64::MAX;
        overhang = (marks.blanks >> 64) as u64;
        in_word = letters >> 63;
        in_new_line = overflows.into();
        lines_before += line_ends.count_ones();
    }
    is_clean
}

/// Writes the place of each edge, and returns how many there are.
#[inline(always)]
fn list_edges<S: Simd>(simd: S, blocks: &[Block], edges: &mut [u16; (1 << 16) + 72]) -> usize {
    let mut count = 0;
    let mut start = u16x8::splat(simd, 0);
    for block in blocks {
        let edges = &mut edges[usize::from(count)..][..72];
        let mut found = 0;
        for &bits in &block.edges {
            // Eight places are always written. The next eight overwrite those that are too many.
            let places = start + u16x8::load_array(simd, SET_BITS[usize::from(bits)]);
            places.store_slice(&mut edges[found..][..8]);
            found += bits.count_ones() as usize;
            start += 8;
        }
        count += found as u16;
    }
    count.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::is_blank;

    #[test]
    fn every_vector_level_takes_exactly_the_blanks_for_blanks() {
        let best = Level::new();
        let levels = [Some(best), Some(Level::baseline())].into_iter();
        #[cfg(target_arch = "x86_64")]
        let levels =
            levels.chain([best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]);
        let characters: Vec<_> = ('\0'..='\u{10fff}').collect();
        for (level, characters) in itertools::iproduct!(levels.flatten(), characters.chunks(9000)) {
            let text: String = characters.iter().flat_map(|&it| [it, '.']).collect();
            let mut index = Index::new();
            let mut buffer = zeroed();
            buffer.fill(b' ');
            buffer[..text.len()].copy_from_slice(text.as_bytes());
            index.build(level, &buffer, text.len() as u16, LineEnd::Lf);
            let words = index.spans().iter().map(|&[start, end]| &text[start.into()..end.into()]);
            assert!(words.eq(text.split(is_blank).filter(|word| !word.is_empty())), "{level:?}");
        }
    }
}
