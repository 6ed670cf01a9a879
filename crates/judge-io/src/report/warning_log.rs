//! Which warnings are kept, out of what may be millions: the first ten of the input, in its order.
//! The others are only counted.

use std::fmt::Display;

use super::{Position, Warning, WarningKind};

const MOST_KEPT: usize = 10;

#[derive(Debug, Default)]
pub(crate) struct WarningLog {
    kept: Vec<Warning>,
    omitted: u64,
    /// Whether the first ten are final. Then a new warning is counted without working out its
    /// position and its message, which are slow.
    is_closed: bool,
}

impl WarningLog {
    #[inline]
    pub(crate) fn kept(&self) -> &[Warning] {
        &self.kept
    }

    pub(crate) fn omitted(&self) -> u64 {
        self.omitted
    }

    /// Promises that every warning from now on stands later in the input than those so far.
    /// Between two such calls, warnings may come in any order.
    #[inline]
    pub(crate) fn move_on(&mut self) {
        self.is_closed = self.kept.len() >= MOST_KEPT;
    }

    #[cold]
    pub(crate) fn add(
        &mut self,
        kind: WarningKind,
        position: impl FnOnce() -> Position,
        message: impl Display,
    ) {
        if self.is_closed {
            self.omitted += 1;
            return;
        }
        let warning = Warning { kind, position: position(), message: message.to_string() };
        let place = self.kept.partition_point(|other| other.position <= warning.position);
        self.kept.insert(place, warning);
        if self.kept.len() > MOST_KEPT {
            self.kept.pop();
            self.omitted += 1;
        }
    }
}
