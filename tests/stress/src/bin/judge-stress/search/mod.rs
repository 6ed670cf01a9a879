//! Looks for a test on which a solution fails.
//!
//! `stages` takes tests from `random`, runs them `side_by_side`, and fills in the `findings`. It has
//! `blame` make sure of a failure, and `shrink` make it small. They may use the `judge` and what that
//! uses, but not the `report`.

mod blame;
mod findings;
mod random;
mod shrink;
mod side_by_side;
mod stages;

pub(crate) use blame::{Blame, Cause, Doubt, Excuse};
pub(crate) use findings::{Conclusion, Findings, Record};
pub(crate) use random::ROUND;
pub(crate) use stages::Search;
