//! The part of the input that is in memory.

use std::io::Read;

use fearless_simd::Level;

use super::blanks::LineEnd;
use super::decode::{Decoder, Fault};
use super::index::{Index, zeroed};
use crate::names::Buffer;
use crate::report::Position;

/// The most text that a window holds. It fits the CPU's cache, and leaves room for the padding
/// below 2¹⁶, so that any place in the window is a `u16`.
const CAPACITY: usize = (1 << 16) - 128;
/// So many spaces follow the text. The scan takes 64 bytes at a time, and looks two bytes further.
const PADDING: usize = 66;

/// A buffer that slides over the input, and the index of its text.
pub(crate) struct Window {
    /// The text, and then its padding.
    pub(crate) bytes: Box<Buffer>,
    /// The length of the text.
    pub(super) len: usize,
    pub(super) index: Index,
    /// How many bytes of the input come before the text.
    pub(super) offset: u64,
    /// The line and column at which the text starts.
    start: Position,
    line_end: LineEnd,
}

impl Window {
    pub(super) fn new(line_end: LineEnd) -> Self {
        Self {
            bytes: zeroed(),
            len: 0,
            index: Index::new(),
            offset: 0,
            start: Position::START,
            line_end,
        }
    }

    /// Drops the first `done` bytes, and appends one read from `source`. Returns how much it read.
    pub(super) fn slide(
        &mut self,
        done: usize,
        source: &mut Decoder<impl Read>,
    ) -> Result<usize, Fault> {
        self.start = self.position(done);
        self.bytes.copy_within(done..self.len, 0);
        self.len -= done;
        self.offset += done as u64;

        let read = source.read(&mut self.bytes[self.len..CAPACITY]);
        self.len += read.as_ref().unwrap_or(&0);
        self.bytes[self.len..][..PADDING].fill(b' ');
        self.index.build(Level::new(), &self.bytes, self.len as u16, self.line_end);
        read
    }

    /// Whether the word at `start` is the first of its line.
    #[inline]
    pub(crate) fn starts_line(&self, start: u16) -> bool {
        self.index.starts_line(start)
    }

    /// The line and column of a byte. This searches the index, so it is too slow to call for every word.
    pub(crate) fn position(&self, at: usize) -> Position {
        let (lines, line_start) = self.index.lines_before(at);
        self.start.down(lines).past(&self.bytes[line_start..at])
    }
}
