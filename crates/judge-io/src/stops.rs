//! Finds word edges with vector instructions.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

/// One bit for each byte of a text, set where a run of plain ASCII stops: at a blank, a
/// control byte or a byte above 127.
///
/// The bits are made 64 at a time, with the widest vectors that the CPU has. A word's length
/// is then one load and one count of zeros, with no loop whose end the CPU must guess.
pub(crate) struct Stops<const BYTES: usize>(Box<[u8; BYTES]>);

/// How far [`Stops::run`] looks: 64 bits, less what it may shift out.
pub(crate) const REACH: usize = 56;

impl<const BYTES: usize> Stops<BYTES> {
    pub(crate) fn new() -> Self {
        Self(Box::new([u8::MAX; BYTES]))
    }

    /// Marks the stops of `text`, and says whether it has a letter from `a` to `z`.
    pub(crate) fn scan(&mut self, level: Level, text: &[[u8; 64]]) -> bool {
        dispatch!(level, simd => scan(simd, text, self.0.as_chunks_mut().0))
    }

    /// The number of plain bytes from `start` on. Above [`REACH`], it means "at least that".
    #[inline]
    pub(crate) fn run(&self, start: usize) -> usize {
        let bits = self.0[start / 8..].first_chunk().map_or(1, |&bits| u64::from_le_bytes(bits));
        (bits >> (start % 8)).trailing_zeros() as usize
    }
}

#[inline(always)]
fn scan<S: Simd>(simd: S, text: &[[u8; 64]], stops: &mut [[u8; 8]]) -> bool {
    let mut nearest_to_a = u8x64::splat(simd, u8::MAX);
    for (block, stops) in text.iter().zip(stops) {
        let block = u8x64::from_slice(simd, block);
        // As signed numbers, the bytes above 127 are below the space too.
        *stops = block.cast_signed().simd_le(b' '.cast_signed()).to_bitmask().to_le_bytes();
        nearest_to_a = nearest_to_a.min(block - b'a');
    }
    nearest_to_a.reduce_min() <= b'z' - b'a'
}

#[cfg(test)]
mod tests {
    use super::*;

    fn levels() -> Vec<Level> {
        let best = Level::new();
        let mut levels = vec![best, Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        {
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
            levels.extend(best.as_avx2().map(Level::Avx2));
        }
        levels.dedup_by_key(|level| std::mem::discriminant(level));
        levels
    }

    #[test]
    fn every_vector_level_agrees_with_a_byte_loop() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut text: Vec<u8> = (0..=u8::MAX).collect();
        while text.len() < 8000 {
            text.extend(std::iter::repeat_n(rng.u8(b'!'..=127), rng.usize(..80)));
            text.push(rng.u8(..));
        }
        text.resize(8192, 0);
        for level in levels() {
            let mut stops = Stops::<{ 8192 / 8 + 8 }>::new();
            stops.scan(level, text.as_chunks().0);
            for start in 0..text.len() {
                let run = text[start..].iter().take_while(|byte| (33..=127).contains(*byte));
                let (found, expected) = (stops.run(start), run.count());
                assert_eq!(found.min(REACH + 1), expected.min(REACH + 1), "{level:?} at {start}");
            }
        }
    }

    #[test]
    fn every_vector_level_notices_exactly_the_lower_case_letters() {
        for (level, byte) in itertools::iproduct!(levels(), 0..=u8::MAX) {
            let mut text = [[b'A'; 64]; 2];
            text.as_flattened_mut()[usize::from(byte) % 128] = byte;
            assert_eq!(Stops::<16>::new().scan(level, &text), byte.is_ascii_lowercase());
        }
    }
}
