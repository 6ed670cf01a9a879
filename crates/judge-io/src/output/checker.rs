use std::fmt::{self, Display};
use std::io::Read;

use crate::names::Word;
use crate::report::{Error, ErrorKind, quote};
use crate::scan::{Tokenizer, Wait};

/// Why an output was not accepted. Only [`Wrong`](Self::Wrong) is a verdict on it. The place and
/// the reason are in its [`source`](std::error::Error::source).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The output is wrong or garbled. The position is in the output.
    #[error("wrong answer")]
    Wrong(#[source] Error),
    /// The input is bad, or could not be read.
    #[error("bad input")]
    Input(#[source] Error),
    /// The output could not be read.
    #[error("unreadable output")]
    Output(#[source] Error),
}

/// Holds someone's output against the right answer, a word at a time. Any ASCII white space
/// may stand between the words, as for a judge, and no other blank. A byte order mark or UTF-16
/// is accepted, since a shell may have added it.
///
/// ```
/// use std::error::Error;
///
/// use judge_io::{Checker, Word};
///
/// let mut checker = Checker::new("yes\r\nNo\r\n".as_bytes());
/// checker.expect(Word::new("yes"), "answer 1")?;
/// let rejection = checker.expect(Word::new("no"), "answer 2").unwrap_err();
/// assert_eq!(rejection.to_string(), "wrong answer");
/// assert_eq!(
///     rejection.source().unwrap().to_string(),
///     r#"line 2, column 1: expected "no" (answer 2), found "No""#
/// );
/// # Ok::<(), judge_io::CheckError>(())
/// ```
pub struct Checker<R>(Tokenizer<R>);

impl<R: Read> Checker<R> {
    /// A checker at the start of `output`.
    pub fn new(output: R) -> Self {
        Self(Tokenizer::new(output))
    }

    /// Requires the next word to be `right`. A rejection calls it `what`.
    ///
    /// # Errors
    ///
    /// If the word is wrong or missing, or the output cannot be read.
    pub fn expect(&mut self, right: Word<'_>, what: impl Display) -> Result<(), CheckError> {
        self.expect_with(|word| word == right, format_args!("{} ({what})", quote(right)))
    }

    /// Requires a next word that `is_right`. A rejection says what was `expected`.
    ///
    /// # Errors
    ///
    /// As for [`expect`](Self::expect).
    pub fn expect_with(
        &mut self,
        is_right: impl FnOnce(Word<'_>) -> bool,
        expected: impl Display,
    ) -> Result<(), CheckError> {
        // An output has no cases, but may answer any number of them.
        self.0.start_case();
        self.require(|word| word.is_some_and(is_right), expected)
    }

    /// Requires the end of the output.
    ///
    /// # Errors
    ///
    /// If a word is left, or the output cannot be read.
    pub fn finish(mut self) -> Result<(), CheckError> {
        self.require(|word| word.is_none(), "the end of the output")
    }

    fn require(
        &mut self,
        is_right: impl FnOnce(Option<Word<'_>>) -> bool,
        expected: impl Display,
    ) -> Result<(), CheckError> {
        let word = self.next_word().map_err(verdict)?;
        if is_right(word) {
            return Ok(());
        }
        Err(self.reject(&expected))
    }

    #[inline]
    fn next_word(&mut self) -> Result<Option<Word<'_>>, Error> {
        let is_ascii = |gap: &[u8]| gap.len() == 1 || gap.is_ascii();
        match self.0.ready().first() {
            Some(&span) if is_ascii(self.0.between(self.0.span, span)) => self.0.take_ready(1),
            _ => {
                self.0.skip_gap(Wait::AsNeeded)?.require_ascii_space()?;
                if self.0.is_at_end() {
                    return Ok(None);
                }
                self.0.take_word(Wait::AsNeeded)?;
            }
        }
        Ok(Some(self.0.word()))
    }

    /// Blames the last word or, if an odd blank has cut that short, the blank.
    #[cold]
    fn reject(&self, expected: &dyn Display) -> CheckError {
        let found = if self.0.is_at_end() {
            "the end of the output".into()
        } else {
            quote(self.0.word()).to_string()
        };
        let message = format_args!("expected {expected}, found {found}");
        let wrong_word = Error::new(ErrorKind::WrongAnswer, self.0.position(), message);
        let odd_blank = self.0.next_blank().require_ascii_space().err();
        CheckError::Wrong(odd_blank.unwrap_or(wrong_word))
    }
}

fn verdict(error: Error) -> CheckError {
    if error.kind() == ErrorKind::Io { CheckError::Output(error) } else { CheckError::Wrong(error) }
}

impl<R> fmt::Debug for Checker<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker").field("position", &self.0.position()).finish_non_exhaustive()
    }
}
