//! The part of the input that is in memory.

use std::io::Read;

use fearless_simd::Level;

use crate::decode::{Decoder, Fault};
use crate::stops::Stops;
use crate::word::Word;

/// Small enough to stay in the CPU's cache, and for a `u16` to point a little beyond it.
const CAPACITY: usize = (1 << 16) - 128;
/// With a whole block after any `u16`, so that indexing needs no bounds check.
const PADDED: usize = (1 << 16) + 64;

pub(crate) type Bytes = [u8; PADDED];

/// A buffer that slides over the input. NULs follow its text, so that runs stop there.
pub(crate) struct Window<R> {
    source: Decoder<R>,
    pub(crate) bytes: Box<Bytes>,
    pub(crate) stops: Stops<{ PADDED / 8 }>,
    pub(crate) len: usize,
    /// How many bytes have slid out at the front.
    pub(crate) offset: u64,
    /// Set once the source is not to be read again.
    pub(crate) ended: bool,
    pub(crate) has_had_lower_case: bool,
}

impl<R: Read> Window<R> {
    pub(crate) fn new(source: R) -> Self {
        let source = Decoder::new(source);
        let bytes = vec![0; PADDED].try_into().expect("the length is the array's");
        Self {
            source,
            bytes,
            stops: Stops::new(),
            len: 0,
            offset: 0,
            ended: false,
            has_had_lower_case: false,
        }
    }

    /// Drops the first `done` bytes, and reads once behind the rest.
    pub(crate) fn slide(&mut self, done: usize) -> Result<(), Fault> {
        self.bytes.copy_within(done..self.len, 0);
        self.len -= done;
        self.offset += done as u64;

        let read = self.source.read(&mut self.bytes[self.len..CAPACITY]);
        self.ended = matches!(read, Ok(0));
        self.len += read.as_ref().unwrap_or(&0);
        self.bytes[self.len..][..64].fill(0);
        self.has_had_lower_case |=
            self.stops.scan(Level::new(), &self.bytes.as_chunks().0[..=self.len / 64]);
        read.map(drop)
    }
}

/// Where a word lies in the window.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    pub(crate) start: u16,
    pub(crate) end: u16,
}

impl Span {
    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.end - self.start).into()
    }

    #[inline]
    pub(crate) fn word(self, bytes: &Bytes) -> Word<'_> {
        Word::padded(&bytes[self.start.into()..], self.len())
    }
}
