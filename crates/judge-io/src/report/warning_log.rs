//! Which warnings are kept, out of what may be millions.
//!
//! 1. They are kept in the order of the input.
//! 2. The first ten are kept, and the others only counted.
//! 3. But the first of each kind that tells of lost input is always kept.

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
        if self.is_closed && !is_news_of_loss(kind, &self.kept) {
            self.omitted += 1;
            return;
        }
        self.insert_in_order(Warning { kind, position: position(), message: message.to_string() });
        self.drop_surplus();
    }

    /// Rule 1.
    fn insert_in_order(&mut self, warning: Warning) {
        let place = self.kept.partition_point(|other| other.position <= warning.position);
        self.kept.insert(place, warning);
    }

    /// Rule 2. One warning has been added, so at most one has to go.
    fn drop_surplus(&mut self) {
        let may_go = |&nth: &usize| !is_news_of_loss(self.kept[nth].kind, &self.kept[..nth]);
        if let Some(nth) = (MOST_KEPT..self.kept.len()).find(may_go) {
            self.kept.remove(nth);
            self.omitted += 1;
        }
    }
}

/// Rule 3.
fn is_news_of_loss(kind: WarningKind, earlier: &[Warning]) -> bool {
    matches!(kind, WarningKind::LeftOver | WarningKind::MissingEnd)
        && earlier.iter().all(|warning| warning.kind != kind)
}
