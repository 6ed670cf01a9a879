//! The shortcut for plain words: short, ASCII, all in the window, and behind just the blank
//! that the format puts there. Such a word can earn no warning or error, so clean input pays
//! nothing for those.

use std::io::Read;

use super::Tokenizer;
use crate::stops::REACH;
use crate::window::Span;

/// Any other stop may be part of the word, or the end of the window.
static ENDS_PLAIN_WORD: [bool; 256] = {
    let mut ends = [false; 256];
    (ends[b' ' as usize], ends[b'\n' as usize], ends[b'\r' as usize]) = (true, true, true);
    ends
};

impl<R: Read> Tokenizer<R> {
    /// Whether a plain word starts the next line.
    #[inline]
    pub(crate) fn has_plain_line(&self) -> bool {
        self.plain_word(self.word, b'\n').is_some()
    }

    /// Takes the plain word after `blank`, if there is one.
    #[inline(always)]
    pub(crate) fn take_plain_word(&mut self, blank: u8) -> bool {
        self.take_plain_rows(|_, _| blank, 1, &mut [[Span::default(); 1]]) == 1
    }

    /// Takes up to `most` whole rows of plain words into `columns`, and returns how many.
    /// `blank` says what comes before the word in a row and column.
    #[inline(always)]
    pub(crate) fn take_plain_rows<const N: usize, const ROWS: usize>(
        &mut self,
        blank: impl Fn(usize, usize) -> u8,
        most: usize,
        columns: &mut [[Span; ROWS]; N],
    ) -> usize {
        let mut taken = (self.word, self.start, self.end);
        let mut rows = 0;
        'rows: while rows < most.min(ROWS) {
            let (mut word, mut start, mut end) = taken;
            for (column, spans) in columns.iter_mut().enumerate() {
                let blank = blank(rows, column);
                let Some(next) = self.plain_word(word, blank) else { break 'rows };
                spans[rows] = next;
                start = end.after(blank.into());
                end = start.right(next.len());
                word = next;
            }
            taken = (word, start, end);
            rows += 1;
        }
        (self.word, self.start, self.end) = taken;
        rows
    }

    /// The word after `last` and one `blank`, if it is plain. CRLF may stand for LF.
    #[inline(always)]
    fn plain_word(&self, last: Span, blank: u8) -> Option<Span> {
        let byte = |at: u16| self.window.bytes[usize::from(at)];
        let mut start = last.end + 1;
        if byte(last.end) != blank {
            if (blank, byte(last.end), byte(start)) != (b'\n', b'\r', b'\n') {
                return None;
            }
            start += 1;
        }
        let len = self.window.stops.run(start.into());
        let end = start + len as u16;
        let is_plain = (1..=REACH).contains(&len) && ENDS_PLAIN_WORD[usize::from(byte(end))];
        is_plain.then_some(Span { start, end })
    }
}
