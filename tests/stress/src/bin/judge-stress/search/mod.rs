//! Looks for a test on which a solution fails.
//!
//! `stages` runs tests, alone or `side_by_side` and in untidy `forms`, and fills in the `findings`. It
//! has `confirm` make sure of a failure, and `conclude` weigh it and have `shrink` make it small. Those
//! two use `reruns` for a result that varies. If there is no failure, it asks whether that was `luck`.
//! Either gives the `outcome`. They may use the `judge` and what that uses, but not the `report`.

mod conclude;
mod confirm;
mod findings;
mod forms;
mod luck;
mod outcome;
mod reruns;
mod shrink;
mod side_by_side;
mod stages;

pub(crate) use confirm::{Doubt, Excuse};
pub(crate) use findings::{Findings, Record};
pub(crate) use luck::LuckyPass;
pub(crate) use outcome::{Diagnosis, Outcome};
pub(crate) use shrink::{Ending, SHRINKING_TIME, Shrinking};
pub(crate) use stages::{RANDOM_TESTS, RANDOM_TIME, Search};
