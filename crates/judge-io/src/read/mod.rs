//! Words to a format: a [`Reader`] holds each word against its [`Field`].
//! It may use `scan`, `names` and `report`.

mod field;
mod layout;
mod reader;
mod remarks;
mod rows;

pub use field::Field;
pub use reader::Reader;
pub use remarks::Remarks;
