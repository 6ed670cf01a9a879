use std::fmt::{self, Display};
use std::io::Read;

use super::layout::Layout;
use crate::names::Word;
use crate::report::{Error, ErrorKind, quote};
use crate::scan::{LineEnd, Tokenizer, Wait};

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

/// Holds someone's output against the right answer, a word at a time. Only ASCII white space
/// may stand between the words, as for a judge. A byte order mark or UTF-16 is accepted, since
/// a shell may have added it.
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
pub struct Checker<R> {
    tokenizer: Tokenizer<R>,
    layout: Layout,
}

impl<R: Read> Checker<R> {
    /// A checker at the start of `output`, which does not mind where the lines break.
    pub fn new(output: R) -> Self {
        Self { tokenizer: Tokenizer::new(output, LineEnd::LfOrCr), layout: Layout::Free }
    }

    /// A checker that also wants each word alone at the start of its own line. Trailing blanks,
    /// CRLF, blank lines at the end and a missing final newline pass.
    ///
    /// [`finish`](Self::finish) tells of the first fault, as [`ErrorKind::WrongLayout`], so any
    /// wrong word comes before it. For this rule and in every position, a lone CR ends no line.
    ///
    /// ```
    /// use judge_io::{CheckError, Checker, ErrorKind, Word};
    ///
    /// let mut checker = Checker::one_word_per_line("yes no\n".as_bytes());
    /// checker.expect(Word::new("yes"), "answer 1")?;
    /// checker.expect(Word::new("no"), "answer 2")?;
    /// let Err(CheckError::Wrong(why)) = checker.finish() else { panic!("they share a line") };
    /// assert_eq!((why.kind(), why.line(), why.column()), (ErrorKind::WrongLayout, 1, 5));
    /// # Ok::<(), CheckError>(())
    /// ```
    pub fn one_word_per_line(output: R) -> Self {
        Self { tokenizer: Tokenizer::new(output, LineEnd::Lf), layout: Layout::Lines }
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
        self.tokenizer.start_case();
        self.require(|word| word.is_some_and(is_right), expected)
    }

    /// Requires the end of the output.
    ///
    /// # Errors
    ///
    /// If a word is left, the layout was wrong, or the output cannot be read.
    pub fn finish(mut self) -> Result<(), CheckError> {
        self.require(|word| word.is_none(), "the end of the output")?;
        self.layout.finish().map_err(CheckError::Wrong)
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
        if let Some(&span) = self.tokenizer.ready().first()
            && let blanks = self.tokenizer.between(self.tokenizer.span, span)
            && (blanks.len() == 1 || blanks.is_ascii())
            && self.layout.allows(blanks)
        {
            self.tokenizer.take_ready(1);
            return Ok(Some(self.tokenizer.word()));
        }
        self.next_word_after_any_gap()
    }

    #[cold]
    fn next_word_after_any_gap(&mut self) -> Result<Option<Word<'_>>, Error> {
        let gap = self.tokenizer.skip_gap(Wait::AsNeeded)?;
        gap.require_ascii_space()?;
        if self.tokenizer.is_at_end() {
            return Ok(None);
        }
        self.tokenizer.take_word(Wait::AsNeeded)?;
        self.layout.add(gap, self.tokenizer.word(), self.tokenizer.position());
        Ok(Some(self.tokenizer.word()))
    }

    /// Blames the last word or, if an odd blank has cut that short, the blank.
    #[cold]
    fn reject(&self, expected: &dyn Display) -> CheckError {
        let found = if self.tokenizer.is_at_end() {
            "the end of the output".into()
        } else {
            quote(self.tokenizer.word()).to_string()
        };
        let message = format_args!("expected {expected}, found {found}");
        let wrong_word = Error::new(ErrorKind::WrongAnswer, self.tokenizer.position(), message);
        let odd_blank = self.tokenizer.next_blank().require_ascii_space().err();
        CheckError::Wrong(odd_blank.unwrap_or(wrong_word))
    }
}

fn verdict(error: Error) -> CheckError {
    if error.kind() == ErrorKind::Io { CheckError::Output(error) } else { CheckError::Wrong(error) }
}

impl<R> fmt::Debug for Checker<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker")
            .field("position", &self.tokenizer.position())
            .finish_non_exhaustive()
    }
}
