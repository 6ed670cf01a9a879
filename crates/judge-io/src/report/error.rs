use std::fmt::Display;
use std::io;

use super::Position;

/// Why the input could not be read, and where.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Details>);

/// Boxed, so that the `Result` of reading a word stays small.
#[derive(Debug, thiserror::Error)]
#[error("line {}, column {}: {message}", position.line, position.column)]
struct Details {
    kind: ErrorKind,
    position: Position,
    message: String,
    source: Option<io::Error>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The source failed. [`source`](std::error::Error::source) gives its [`io::Error`].
    Io,
    /// The input has no words.
    Empty,
    /// The input ends before the format does.
    EarlyEnd,
    /// The input goes on after the format has ended.
    LeftOver,
    /// A word is not the count or other value that belongs there.
    BadValue,
    /// The bytes are not text: a NUL, broken UTF-16, or Ctrl-Z before the end.
    NotText,
    /// A word is longer than 1,024 bytes.
    WordTooLong,
    /// A count is greater than 100,000,000.
    CountTooLarge,
    /// One case is longer than 2 GiB.
    CaseTooLarge,
    /// In strict mode, the input is not exactly a legal test.
    Illegal,
    /// An output under check has a wrong, missing or extra word.
    WrongAnswer,
    /// An output under check has the right words, but not one at the start of each line.
    WrongLayout,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, position: Position, message: impl Display) -> Self {
        Self(Box::new(Details { kind, position, message: message.to_string(), source: None }))
    }

    pub(crate) fn io(position: Position, cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, position, format_args!("cannot read: {cause}"));
        error.0.source = Some(cause);
        error
    }

    pub(crate) fn illegal(position: Position, breach: impl Display) -> Self {
        Self::new(ErrorKind::Illegal, position, format_args!("not a legal test: {breach}"))
    }

    /// The error that stands earlier in the input, or in a tie the first.
    #[inline]
    pub(crate) fn earlier(one: Result<(), Self>, other: Result<(), Self>) -> Result<(), Self> {
        match (&one, &other) {
            (Err(first), Err(second)) if second.0.position < first.0.position => other,
            _ => one.and(other),
        }
    }

    /// What kind of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.0.position.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.0.position.column
    }

    /// The text without the position. It is safe to print, and its wording may change.
    pub fn message(&self) -> &str {
        &self.0.message
    }
}
