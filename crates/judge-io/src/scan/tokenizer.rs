//! Hands out the words of the window, and slides it when they run out.
//!
//! Nearly every word is *ready*: it and the gap before it lie in the window, and neither can
//! be an error. [`Tokenizer::ready`] gives those straight from the index. For the others,
//! [`Tokenizer::skip_gap`] and [`Tokenizer::take_word`] read on, and say what is wrong.

use std::io::Read;

use bstr::ByteSlice;

use super::decode::{Decoder, Fault};
use super::limits::{MAX_CASE_BYTES, MAX_WORD_BYTES};
use super::{Gap, LineEnd, Window};
use crate::names::{Span, Word};
use crate::report::{Error, ErrorKind, Position, quote};

/// How long a call may wait for the source, when the window runs out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    AsNeeded,
    /// As needed, but not for the rest of a gap that has two blanks. No legal gap has, so a
    /// validator can refuse endless blanks at once.
    UpToTwoBlanks,
    /// The end of the window is taken for the end of the input.
    Never,
}

pub(crate) struct Tokenizer<R> {
    pub(crate) decoder: Decoder<R>,
    pub(crate) window: Window,
    /// Whether the source has said that it has no more.
    is_drained: bool,
    /// The last word. Its end is the next byte to read. After a gap it is empty.
    pub(crate) span: Span,
    /// The number of the next word in the index.
    next: usize,
    /// The number of the first word that is not ready.
    unready: usize,
    /// The gap before the next word, once it has been skipped.
    gap: Option<Gap>,
    /// The offset in the input at which the current case is too long.
    case_limit: u64,
}

impl<R> Tokenizer<R> {
    /// The last word.
    #[inline]
    pub(crate) fn word(&self) -> Word<'_> {
        Word::at(&self.window.bytes, self.span)
    }

    /// Where the last word starts, or the end of the input once a gap has led there.
    pub(crate) fn position(&self) -> Position {
        match self.gap {
            Some(gap) if !self.is_at_end() => gap.last_word,
            _ => self.window.position(self.span[0].into()),
        }
    }

    /// The one blank right after the last word, as a gap. It is empty at the end.
    pub(crate) fn next_blank(&self) -> Gap {
        let mut gap = Gap::after(self.position(), self.word());
        let end = self.span[1].into();
        let (_, len) = bstr::decode_utf8(&self.window.bytes[end..self.window.len]);
        gap.extend(&self.window, end..end + len);
        gap
    }

    /// Whether the gap that was just skipped has no word after it.
    pub(crate) fn is_at_end(&self) -> bool {
        usize::from(self.span[0]) == self.window.len
    }
}

impl<R: Read> Tokenizer<R> {
    pub(crate) fn new(source: R, line_end: LineEnd) -> Self {
        Self {
            decoder: Decoder::new(source),
            window: Window::new(line_end),
            is_drained: false,
            span: [0, 0],
            next: 0,
            unready: 0,
            gap: None,
            case_limit: MAX_CASE_BYTES,
        }
    }

    #[inline]
    pub(crate) fn start_case(&mut self) {
        self.case_limit = self.window.offset + u64::from(self.span[1]) + MAX_CASE_BYTES;
    }

    /// The next words, as far as they are ready.
    #[inline(always)]
    pub(crate) fn ready(&self) -> &[Span] {
        self.window.index.spans().get(self.next..self.unready).unwrap_or_default()
    }

    /// The gap between two words of the window.
    #[inline(always)]
    pub(crate) fn between(&self, [_, end]: Span, [start, _]: Span) -> &[u8] {
        &self.window.bytes[end.into()..start.into()]
    }

    /// Takes `count` ready words, which must be at least one.
    #[inline(always)]
    pub(crate) fn take_ready(&mut self, count: usize) {
        self.next += count;
        self.span = self.window.index.spans()[self.next - 1];
    }

    /// Moves to the next word or the end, unless it is there already.
    pub(crate) fn skip_gap(&mut self, wait: Wait) -> Result<Gap, Error> {
        let mut gap = self.gap.unwrap_or_else(|| Gap::after(self.position(), self.word()));
        self.unready = 0;
        loop {
            let start = self.next_span()[0].max(self.span[1]);
            gap.extend(&self.window, self.span[1].into()..start.into());
            self.span = [start, start];
            self.gap = Some(gap);
            let is_long_enough = wait == Wait::UpToTwoBlanks && gap.is_long();
            if !self.may_gap_go_on() || is_long_enough || !self.may_read(wait) {
                return Ok(gap);
            }
            self.read_more()?;
        }
    }

    /// Moves past blanks and the NULs that may pad a file, and says whether a word is next.
    pub(crate) fn skip_padding(&mut self, wait: Wait) -> Result<bool, Error> {
        loop {
            self.skip_gap(wait)?;
            let [start, _] = self.span;
            let [_, end] = self.next_span();
            let word = &self.window.bytes[start.into()..end.into()];
            let nuls = word.iter().take_while(|&&byte| byte == 0).count();
            if nuls == 0 {
                return Ok(if self.is_drained { !self.is_at_end() } else { !self.may_gap_go_on() });
            }
            self.next += usize::from(nuls == word.len());
            self.span = [start, start + nuls as u16];
            self.gap = None;
        }
    }

    /// Whether no whole character follows the gap in the window. Half of one may turn out a blank.
    fn may_gap_go_on(&self) -> bool {
        let rest = &self.window.bytes[self.span[0].into()..self.window.len];
        bstr::decode_utf8(rest) == (None, rest.len())
    }

    /// Takes the word after the gap that was just skipped. A NUL anywhere in it is an error, even
    /// at its end: a file that was cut off and padded has lost the rest of that word.
    pub(crate) fn take_word(&mut self, wait: Wait) -> Result<(), Error> {
        self.gap = None;
        loop {
            self.span[1] = self.next_span()[1];
            // The last two bytes of the window may be the start of a blank.
            let is_too_long = self.word().len() > MAX_WORD_BYTES + 2;
            let is_whole = usize::from(self.span[1]) < self.window.len;
            if is_whole || is_too_long || !self.may_read(wait) {
                break;
            }
            self.read_more()?;
        }
        let word = self.word().as_bstr();
        let head = &word[..word.len().min(MAX_WORD_BYTES + 1)];
        if let Some(nul) = head.find_byte(0) {
            let message = "expected text, found a NUL byte: the file is damaged, binary, or UTF-16 \
                           with no byte order mark; save it as UTF-8";
            return Err(Error::new(
                ErrorKind::NotText,
                self.position().past(&word[..nul]),
                message,
            ));
        }
        if word.len() > MAX_WORD_BYTES {
            let message = format!("the word {} is over the limit of 1,024 bytes", quote(word));
            return Err(Error::new(ErrorKind::WordTooLong, self.position(), message));
        }
        self.next += 1;
        self.unready = self.window.index.clean_words;
        Ok(())
    }

    /// As much of the next word as the window has, or an empty span at the window's end.
    fn next_span(&self) -> Span {
        self.window.index.spans().get(self.next).copied().unwrap_or([self.window.len as u16; 2])
    }

    fn may_read(&self, wait: Wait) -> bool {
        wait != Wait::Never && !self.is_drained
    }

    fn read_more(&mut self) -> Result<(), Error> {
        let [start, end] = self.span;
        if self.window.offset + u64::from(end) > self.case_limit {
            let message = "the input is over the limit of 2 GiB for one case";
            return Err(Error::new(ErrorKind::CaseTooLarge, self.end_of_window(), message));
        }
        // A CR stays, since it ends no line of its own if an LF comes next.
        let done = start - u16::from(self.window.bytes[..start.into()].ends_with(b"\r"));
        self.span = [start - done, end - done];
        self.next = 0;
        let read =
            self.window.slide(done.into(), &mut self.decoder).map_err(|fault| match fault {
                Fault::Io(cause) => Error::io(self.end_of_window(), cause),
                Fault::BrokenUtf16 => {
                    let message = "expected UTF-16 text, found half a character";
                    Error::new(ErrorKind::NotText, self.end_of_window(), message)
                }
            })?;
        self.is_drained = read == 0;
        Ok(())
    }

    fn end_of_window(&self) -> Position {
        self.window.position(self.window.len)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_blanks_stop_at_the_case_limit() {
        let mut tokenizer = Tokenizer::new(std::io::repeat(b' '), LineEnd::Lf);
        tokenizer.window.offset = MAX_CASE_BYTES - 100_000;
        let error = tokenizer.skip_gap(Wait::AsNeeded).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::CaseTooLarge);
        assert_eq!(error.message(), "the input is over the limit of 2 GiB for one case");
        assert!((100_000..200_000).contains(&error.column()));
    }

    #[test]
    fn each_case_has_a_limit_of_its_own() {
        let mut tokenizer = Tokenizer::new(std::io::repeat(b' ').take(200_000), LineEnd::Lf);
        tokenizer.window.offset = MAX_CASE_BYTES;
        tokenizer.start_case();
        assert!(tokenizer.skip_gap(Wait::AsNeeded).is_ok() && tokenizer.is_at_end());
    }
}
