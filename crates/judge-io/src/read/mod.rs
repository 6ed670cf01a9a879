//! Words to a format: a [`Reader`] holds each word against its [`Field`].
//! It may use `scan`, `names` and `report`.

mod field;
mod layout;
mod look_alikes;
mod reader;
mod remarks;
mod rows;

pub use field::Field;
pub use look_alikes::{LookAlike, LookAlikes};
pub(crate) use reader::MAX_COUNT;
pub use reader::Reader;
pub use remarks::Remarks;
