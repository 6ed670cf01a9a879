//! Words to a format: a [`Reader`] holds each word against its [`Field`].
//! It may use `scan`, `names` and `report`.
//!
//! | File | Tells |
//! | --- | --- |
//! | `field` | what a format says of one word |
//! | `mode` | what becomes of an oddity: a warning, or an error |
//! | `reader` | the calls that read one word, count or value |
//! | `layout` | whether a word stands where its field says |
//! | `end` | when the input is over, and what is left of it |
//! | `batches` | how a long list is read fast, with `remarks` and `places` for its messages |
//! | `look_alikes` | which names may be mistyped |
//!
//! A word is read in one of two ways. Nearly always the tokenizer has it *ready* and it *fits* its
//! field, so it is just handed over. Any other word takes `take_any_word`, which reads on and says
//! what is wrong. That way alone would give the same results, only slower.

mod batches;
mod end;
mod field;
mod layout;
mod look_alikes;
mod mode;
mod places;
mod reader;
mod remarks;

pub use field::Field;
pub use look_alikes::{LookAlike, LookAlikes};
pub(crate) use reader::MAX_COUNT;
pub use reader::Reader;
pub use remarks::Remarks;
