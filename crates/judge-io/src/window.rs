//! The part of the input that is in memory.

use std::io::Read;
use std::ops::Range;

use fearless_simd::Level;

use crate::decode::{Decoder, Fault};
use crate::stops::Stops;
use crate::word::Word;

/// Small enough to stay in the CPU's cache, and all that a pipe hands over at once.
const CAPACITY: usize = 64 * 1024;
/// With room to load a whole block from any byte.
const PADDED: usize = CAPACITY + 128;

/// A buffer that slides over the input. A NUL follows its text, so that runs stop there.
pub(crate) struct Window<R> {
    source: Decoder<R>,
    pub(crate) bytes: Box<[u8; PADDED]>,
    pub(crate) stops: Stops<{ PADDED / 8 }>,
    pub(crate) len: usize,
    /// How many bytes have slid out at the front.
    pub(crate) offset: u64,
    /// Set once the source is not to be read again.
    pub(crate) ended: bool,
}

impl<R: Read> Window<R> {
    pub(crate) fn new(source: R) -> Self {
        let (source, bytes) = (Decoder::new(source), Box::new([0; PADDED]));
        Self { source, bytes, stops: Stops::new(), len: 0, offset: 0, ended: false }
    }

    /// Drops the first `done` bytes, and reads once behind the rest.
    pub(crate) fn slide(&mut self, done: usize) -> Result<(), Fault> {
        self.bytes.copy_within(done..self.len, 0);
        self.len -= done;
        self.offset += done as u64;

        let read = self.source.read(&mut self.bytes[self.len..CAPACITY]);
        self.ended = matches!(read, Ok(0));
        self.len += read.as_ref().unwrap_or(&0);
        self.bytes[self.len] = 0;
        self.stops.scan(Level::new(), &self.bytes.as_chunks().0[..=self.len / 64]);
        read.map(drop)
    }

    #[inline]
    pub(crate) fn word(&self, range: Range<usize>) -> Word<'_> {
        Word::padded(&self.bytes[range.start..], range.end - range.start)
    }
}
