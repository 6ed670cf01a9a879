//! One grammar serves both solving and validating. The mode is all that differs.

use std::fmt::Display;

use crate::report::{Error, Position, WarningKind, WarningLog};
use crate::scan::Gap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// Only the words count. What may be a mistake gets a warning.
    Lenient,
    /// Anything but a legal test is an error, called a *breach*.
    Strict,
}

impl Mode {
    /// States a rule of a legal test.
    #[inline]
    pub(super) fn require(
        self,
        position: impl FnOnce() -> Position,
        is_legal: bool,
        breach: impl Display,
    ) -> Result<(), Error> {
        match self {
            Self::Strict if !is_legal => Err(Error::illegal(position(), breach)),
            _ => Ok(()),
        }
    }

    /// States that a legal test has just this `blank` for the `gap`.
    pub(super) fn require_gap(self, gap: Gap, blank: u8) -> Result<(), Error> {
        match self {
            Self::Lenient => Ok(()),
            Self::Strict => gap.require_exactly(blank),
        }
    }

    /// Makes an `oddity` a breach, or a warning that also tells the `outcome`.
    #[cold]
    pub(super) fn warn(
        self,
        warnings: &mut WarningLog,
        position: impl FnOnce() -> Position,
        kind: WarningKind,
        oddity: impl Display,
        outcome: impl Display,
    ) -> Result<(), Error> {
        match self {
            Self::Lenient => warnings.add(kind, position, format_args!("{oddity}; {outcome}")),
            Self::Strict => return Err(Error::illegal(position(), oddity)),
        }
        Ok(())
    }
}
