use std::fmt::Display;

use super::{Error, Position};

/// Something that was read, but may be a mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {message}", position.line, position.column)]
pub struct Warning {
    kind: WarningKind,
    position: Position,
    message: String,
}

/// The kinds of [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// A line has more or fewer words than the format puts there. Only the first is reported.
    LineShape,
    /// The input stops after a whole case, without the format's end marker.
    MissingEnd,
    /// Words follow the end of the format.
    LeftOver,
    /// A name stands twice in a list whose names should differ.
    Repeated,
    /// A word or number refers to something that the input does not have.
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

/// The first few warnings, any that tell of lost input, and a count of the rest.
#[derive(Debug, Default)]
pub(crate) struct Warnings {
    pub(crate) kept: Vec<Warning>,
    pub(crate) omitted: u64,
    /// Strict mode.
    pub(crate) are_errors: bool,
    /// Set once no later warning can be among the first few.
    is_full: bool,
}

impl Warnings {
    const MOST_KEPT: usize = 10;

    /// Notes that no later warning will stand before those so far, as one from another column
    /// of the same batch may.
    #[inline]
    pub(crate) fn settle(&mut self) {
        self.is_full = self.kept.len() >= Self::MOST_KEPT;
    }

    #[cold]
    pub(crate) fn warn(
        &mut self,
        position: impl Fn() -> Position,
        kind: WarningKind,
        oddity: impl Display,
        outcome: impl Display,
    ) -> Result<(), Error> {
        self.require(&position, false, &oddity)?;
        let tells_of_loss = |kind| matches!(kind, WarningKind::LeftOver | WarningKind::MissingEnd);
        let is_news = |kind, earlier: &[Warning]| {
            tells_of_loss(kind) && earlier.iter().all(|it| it.kind != kind)
        };
        if self.is_full && !is_news(kind, &self.kept) {
            self.omitted += 1;
            return Ok(());
        }
        let position = position();
        let message = format!("{oddity}; {outcome}");
        let earlier = self.kept.partition_point(|warning| warning.position <= position);
        self.kept.insert(earlier, Warning { kind, position, message });
        let mut surplus = Self::MOST_KEPT..self.kept.len();
        if let Some(nth) = surplus.find(|&nth| !is_news(self.kept[nth].kind, &self.kept[..nth])) {
            self.kept.remove(nth);
            self.omitted += 1;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn require(
        &self,
        position: impl Fn() -> Position,
        is_legal: bool,
        breach: impl Display,
    ) -> Result<(), Error> {
        if self.are_errors && !is_legal { Err(Error::illegal(position(), breach)) } else { Ok(()) }
    }
}
