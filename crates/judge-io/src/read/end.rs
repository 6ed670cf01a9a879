//! The end of the input, which must be where the format ends.
//!
//! To see that nothing is left means waiting for the source, which never ends if it is a terminal or
//! a pipe that stays open. So a lenient reader can be told not to wait: it looks at what has arrived,
//! and assumes that this is all.

use std::io::Read;

use super::Reader;
use super::mode::Mode;
use crate::report::{Error, ErrorKind, quote};
use crate::scan::Wait;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// The format is not over. When it is, the reader will wait for the source.
    Awaited,
    /// The format is not over. When it is, a lenient reader will not wait.
    NotAwaited,
    /// The format is over, and the reader has not waited. The hint is for words that may yet come.
    Assumed { hint: &'static str },
    /// The format is over, and so is the input.
    Seen,
}

impl<R: Read> Reader<R> {
    /// Whether [`finish`](Self::finish) may wait for the source. Turn it off for a terminal
    /// or a pipe that may stay open. A strict reader always waits.
    #[must_use]
    pub fn wait_for_end(mut self, wait_for_end: bool) -> Self {
        if !self.is_finished() {
            self.end = if wait_for_end { End::Awaited } else { End::NotAwaited };
        }
        self
    }

    /// Ends the format. Once that has succeeded, later calls do nothing.
    ///
    /// # Errors
    ///
    /// If anything is left but blanks and NULs, or the source fails; in strict mode, also if what is
    /// left is anything but one LF.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.finish_or_hint("a count may be too low, or two inputs may have been joined")
    }

    /// Like [`finish`](Self::finish), with a `hint` of your own at why a word may be left over,
    /// such as the count to check.
    ///
    /// # Errors
    ///
    /// As for [`finish`](Self::finish).
    pub fn finish_or_hint(&mut self, hint: &'static str) -> Result<(), Error> {
        let (finished, wait) = match (self.end, self.mode) {
            (End::Assumed { .. } | End::Seen, _) => return Ok(()),
            (End::NotAwaited, Mode::Lenient) => (End::Assumed { hint }, Wait::Never),
            _ => (End::Seen, self.wait()),
        };
        if self.has_left_over(wait)? {
            return self.refuse_left_over(wait, hint);
        }
        self.end = finished;
        Ok(())
    }

    /// Whether [`finish`](Self::finish) has succeeded.
    #[inline]
    pub fn is_finished(&self) -> bool {
        matches!(self.end, End::Assumed { .. } | End::Seen)
    }

    /// If the end was assumed, waits for it after all, or for the first character that is left over.
    #[cfg(feature = "cli")]
    pub(crate) fn confirm_end(&mut self) -> Result<(), Error> {
        if let End::Assumed { hint } = self.end
            && self.has_left_over(Wait::AsNeeded)?
        {
            return self.refuse_left_over(Wait::Never, hint);
        }
        Ok(())
    }

    /// How long the reader may wait for its next word.
    pub(super) fn wait(&self) -> Wait {
        match (self.end, self.mode) {
            (End::Assumed { .. }, _) => Wait::Never,
            (_, Mode::Lenient) => Wait::AsNeeded,
            (_, Mode::Strict) => Wait::UpToTwoBlanks,
        }
    }

    fn has_left_over(&mut self, wait: Wait) -> Result<bool, Error> {
        match self.mode {
            Mode::Lenient => self.tokenizer.skip_padding(wait),
            Mode::Strict => self.at_end().map(|at_end| !at_end),
        }
    }

    #[cold]
    fn refuse_left_over(&mut self, wait: Wait, hint: &str) -> Result<(), Error> {
        self.mode.require_gap(self.tokenizer.skip_gap(wait)?, b'\n')?;
        self.tokenizer.take_word(wait)?;
        let found = quote(self.tokenizer.word());
        let fault = format_args!("expected the end of the input, found {found}; {hint}");
        Err(self.reject(ErrorKind::LeftOver, fault))
    }
}
