//! Cuts the input into words and gaps, and keeps count of lines and columns.
//!
//! [`Tokenizer::skip_gap`] and [`Tokenizer::take_word`] define what a word is. The `plain`
//! module has a shortcut around them for nearly every word of a clean file.

mod plain;

use std::io::Read;

use crate::decode::Fault;
use crate::error::{Error, ErrorKind};
use crate::gap::{Gap, is_blank};
use crate::position::Position;
use crate::quote::quote;
use crate::stops::REACH;
use crate::window::{Bytes, Span, Window};
use crate::word::Word;

const MAX_WORD_BYTES: usize = 1024;
const MAX_CASE_BYTES: u64 = 2 << 30;

pub(crate) struct Tokenizer<R> {
    window: Window<R>,
    /// The last word. Its end is the next byte to read. After a gap it is empty.
    word: Span,
    /// Where `word` starts and ends.
    pub(crate) start: Position,
    end: Position,
    /// The gap before the next word, once it has been skipped.
    gap: Option<Gap>,
    /// The offset in the input at which the current case is too long.
    case_limit: u64,
}

impl<R: Read> Tokenizer<R> {
    pub(crate) fn new(source: R) -> Self {
        let (window, start) = (Window::new(source), Position::START);
        Self {
            window,
            word: Span::default(),
            start,
            end: start,
            gap: None,
            case_limit: MAX_CASE_BYTES,
        }
    }

    pub(crate) fn start_case(&mut self) {
        self.case_limit = self.window.offset + u64::from(self.word.end) + MAX_CASE_BYTES;
    }

    /// Takes what has been read so far for the whole input.
    pub(crate) fn stop_reading(&mut self) {
        self.window.ended = true;
    }

    /// The word that was taken last.
    #[inline]
    pub(crate) fn word(&self) -> Word<'_> {
        self.span().word(self.bytes())
    }

    #[inline]
    pub(crate) fn span(&self) -> Span {
        self.word
    }

    #[inline]
    pub(crate) fn bytes(&self) -> &Bytes {
        &self.window.bytes
    }

    #[inline]
    pub(crate) fn has_had_lower_case(&self) -> bool {
        self.window.has_had_lower_case
    }

    /// Where the last word starts, in the window and in the input.
    pub(crate) fn word_start(&self) -> (usize, Position) {
        (self.word.start.into(), self.start)
    }

    /// Where the last word ends, in the window and in the input.
    #[inline]
    pub(crate) fn cursor(&self) -> (usize, Position) {
        (self.word.end.into(), self.end)
    }

    /// Moves to the next word or the end, unless it is there already.
    pub(crate) fn skip_gap(&mut self) -> Result<Gap, Error> {
        let mut gap = self.gap.unwrap_or(Gap::new(self.end));
        let mut previous = ' ';
        loop {
            (self.word.start, self.start) = (self.word.end, self.end);
            let Some((blank, len)) = self.peek()?.filter(|&(next, _)| is_blank(next)) else {
                return Ok(*self.gap.insert(gap));
            };
            gap.push(blank, self.end);
            if (previous, blank) != ('\r', '\n') {
                self.end = self.end.after(blank);
            }
            self.word.end += len as u16;
            previous = blank;
        }
    }

    /// Whether the gap that was just skipped runs to the end of the input.
    pub(crate) fn is_at_end(&self) -> bool {
        usize::from(self.word.end) == self.window.len
    }

    /// Takes the word after the gap that was just skipped.
    pub(crate) fn take_word(&mut self) -> Result<(), Error> {
        self.gap = None;
        loop {
            let run = self.window.stops.run(self.word.end.into()).min(REACH);
            self.word.end += run as u16;
            self.end = self.end.right(run);
            if self.word.len() > MAX_WORD_BYTES {
                let word = quote(self.word());
                let message = format_args!("the word {word} is over the limit of 1,024 bytes");
                return Err(Error::new(ErrorKind::WordTooLong, self.start, message));
            }
            match self.peek()? {
                Some(('\0', _)) => {
                    let message = "expected text, found a NUL byte: this is binary data, or \
                                   UTF-16 with no byte order mark; save it as UTF-8";
                    return Err(Error::new(ErrorKind::NotText, self.end, message));
                }
                Some((next, len)) if !is_blank(next) => {
                    self.word.end += len as u16;
                    self.end = self.end.right(1);
                }
                _ => return Ok(()),
            }
        }
    }

    /// The next character and its length. A byte that is not UTF-8 counts as one character.
    #[inline]
    fn peek(&mut self) -> Result<Option<(char, usize)>, Error> {
        loop {
            let rest = &self.window.bytes[self.word.end.into()..self.window.len];
            match bstr::decode_utf8(rest) {
                (Some(character), len) => return Ok(Some((character, len))),
                (None, len) if len == rest.len() && !self.window.ended => self.read_more()?,
                (None, 0) => return Ok(None),
                (None, _) => return Ok(Some((char::REPLACEMENT_CHARACTER, 1))),
            }
        }
    }

    #[cold]
    fn read_more(&mut self) -> Result<(), Error> {
        if self.window.offset + u64::from(self.word.end) > self.case_limit {
            let message = "the input is over the limit of 2 GiB for one case";
            return Err(Error::new(ErrorKind::CaseTooLarge, self.end, message));
        }
        let done = self.word.start.into();
        self.word = Span { start: 0, end: self.word.end - self.word.start };
        self.window.slide(done).map_err(|fault| match fault {
            Fault::Io(cause) => Error::io(self.end, cause),
            Fault::BrokenUtf16 => {
                let message = "expected UTF-16 text, found half a character";
                Error::new(ErrorKind::NotText, self.end, message)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_blanks_stop_at_the_case_limit() {
        let mut tokenizer = Tokenizer::new(std::io::repeat(b' '));
        tokenizer.window.offset = MAX_CASE_BYTES - 100_000;
        let error = tokenizer.skip_gap().err().unwrap();
        assert_eq!(error.kind(), ErrorKind::CaseTooLarge);
        assert_eq!(error.message(), "the input is over the limit of 2 GiB for one case");
        assert!((100_000..200_000).contains(&error.column()));
    }

    #[test]
    fn each_case_has_a_limit_of_its_own() {
        let mut tokenizer = Tokenizer::new(std::io::repeat(b' ').take(200_000));
        tokenizer.window.offset = MAX_CASE_BYTES;
        tokenizer.start_case();
        assert!(tokenizer.skip_gap().is_ok() && tokenizer.is_at_end());
    }
}
