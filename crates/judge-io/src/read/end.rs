//! The end of the input.
//!
//! Once a format is over, the reader looks for anything that is left. That means waiting for the
//! source, which never ends if it is a terminal or a pipe that stays open. So a lenient reader can
//! be told not to wait: it looks at what has arrived, and assumes that this is all.

use std::io::Read;

use super::mode::Mode;
use crate::report::{Error, ErrorKind, WarningKind, WarningLog, quote};
use crate::scan::{Tokenizer, Wait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// The format is not over. When it is, the reader will wait for the source.
    Awaited,
    /// The format is not over. When it is, a lenient reader will not wait.
    NotAwaited,
    /// The format is over, and the reader has not waited.
    Assumed,
    /// The format is over, and the reader has seen what follows it.
    Seen,
}

impl End {
    #[inline]
    pub(super) fn is_finished(self) -> bool {
        matches!(self, Self::Assumed | Self::Seen)
    }

    pub(super) fn set_awaited(&mut self, is_awaited: bool) {
        if !self.is_finished() {
            *self = if is_awaited { Self::Awaited } else { Self::NotAwaited };
        }
    }

    /// How long the reader may wait for its next word.
    pub(super) fn wait(self, mode: Mode) -> Wait {
        match (self, mode) {
            (Self::Assumed, _) => Wait::Never,
            (_, Mode::Lenient) => Wait::AsNeeded,
            (_, Mode::Strict) => Wait::UpToTwoBlanks,
        }
    }

    /// Ends the format, and warns of anything that is left over.
    pub(super) fn finish(
        &mut self,
        tokenizer: &mut Tokenizer<impl Read>,
        mode: Mode,
        warnings: &mut WarningLog,
    ) -> Result<(), Error> {
        let finished = match (*self, mode) {
            (Self::Assumed | Self::Seen, _) => return Ok(()),
            (Self::NotAwaited, Mode::Lenient) => Self::Assumed,
            _ => Self::Seen,
        };
        let wait = finished.wait(mode);
        let taken = take_left_over(tokenizer, mode, wait, wait);
        warn_of_left_over(taken, tokenizer, mode, warnings)?;
        *self = finished;
        Ok(())
    }

    /// If the end was assumed and nothing was left over, waits for it after all, or for the first
    /// character that is left over.
    #[cfg(feature = "cli")]
    pub(super) fn confirm(
        &mut self,
        tokenizer: &mut Tokenizer<impl Read>,
        warnings: &mut WarningLog,
    ) -> Result<(), Error> {
        if *self != Self::Assumed || !tokenizer.is_at_end() {
            return Ok(());
        }
        *self = Self::Seen;
        let taken = take_left_over(tokenizer, Mode::Lenient, Wait::AsNeeded, Wait::Never);
        warn_of_left_over(taken, tokenizer, Mode::Lenient, warnings)
    }
}

/// Takes one more word, and says whether there was one.
fn take_left_over(
    tokenizer: &mut Tokenizer<impl Read>,
    mode: Mode,
    wait_for_gap: Wait,
    wait_for_word: Wait,
) -> Result<bool, Error> {
    mode.require_gap(tokenizer.skip_gap(wait_for_gap)?, b'\n')?;
    if tokenizer.is_at_end() {
        return Ok(false);
    }
    tokenizer.take_word(wait_for_word)?;
    Ok(true)
}

/// What is left over need not be text, so for a lenient reader only a failing source is an error.
fn warn_of_left_over(
    taken: Result<bool, Error>,
    tokenizer: &Tokenizer<impl Read>,
    mode: Mode,
    warnings: &mut WarningLog,
) -> Result<(), Error> {
    let found = match taken {
        Ok(false) => return Ok(()),
        Err(error) if mode == Mode::Strict || error.kind() == ErrorKind::Io => return Err(error),
        Err(_) if tokenizer.word().len() == 0 => "more than can be read".into(),
        Ok(true) | Err(_) => quote(tokenizer.word()).to_string(),
    };
    let oddity = format_args!("expected the end of the input, found {found}");
    let kind = WarningKind::LeftOver;
    mode.warn(warnings, || tokenizer.position(), kind, oddity, "the rest is ignored")
}
