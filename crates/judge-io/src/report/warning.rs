use super::Position;

/// Something that was read, but may be a mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {message}", position.line, position.column)]
pub struct Warning {
    pub(super) kind: WarningKind,
    pub(super) position: Position,
    pub(super) message: String,
}

/// The kinds of [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// A line has more or fewer words than the format puts there. Only the first is reported.
    LineShape,
    /// A name stands twice in a list whose names should differ.
    Repeated,
    /// A word refers to something that the input does not have.
    Unknown,
    /// Two names differ in ASCII letter case alone.
    LetterCase,
    /// Two names look alike in some other way that [`LookAlikes`](crate::LookAlikes) finds.
    LookAlike,
}

impl Warning {
    /// What kind of warning this is.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.position.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.position.column
    }

    /// The text without the position. It is safe to print, and its wording may change.
    pub fn message(&self) -> &str {
        &self.message
    }
}
