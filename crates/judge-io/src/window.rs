//! The part of the input that is in memory.

use std::io::Read;
use std::ops::Range;

use fearless_simd::Level;

use crate::decode::{Decoder, Fault};
use crate::stops::{REACH, Stops};
use crate::word::Word;

/// Small enough to stay in the CPU's cache, and all that a pipe hands over at once. A
/// [`Span`] cannot point further.
const CAPACITY: usize = 64 * 1024;
/// With room to load a whole block from any byte.
const PADDED: usize = CAPACITY + 128;

pub(crate) type Bytes = [u8; PADDED];

/// A buffer that slides over the input. A NUL follows its text, so that runs stop there.
pub(crate) struct Window<R> {
    source: Decoder<R>,
    pub(crate) bytes: Box<Bytes>,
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

    /// The word at `cursor`, if just `blank` comes before it and it is short, ASCII and all
    /// here. CRLF may stand for LF.
    #[inline(always)]
    pub(crate) fn plain_word(&self, cursor: usize, blank: u8) -> Option<Range<usize>> {
        let start = match self.bytes[cursor] {
            first if first == blank => cursor + 1,
            b'\r' if blank == b'\n' && self.bytes[cursor + 1] == blank => cursor + 2,
            _ => return None,
        };
        let len = self.stops.run(start);
        let is_plain =
            (1..=REACH).contains(&len) && matches!(self.bytes[start + len], b' ' | b'\n' | b'\r');
        is_plain.then_some(start..start + len)
    }
}

/// Where a word lies in the window.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    start: u16,
    len: u16,
}

impl Span {
    #[inline]
    pub(crate) fn new(word: &Range<usize>) -> Self {
        Self { start: word.start as u16, len: (word.end - word.start) as u16 }
    }

    #[inline]
    pub(crate) fn word(self, bytes: &Bytes) -> Word<'_> {
        Word::padded(&bytes[self.start.into()..], self.len.into())
    }
}
