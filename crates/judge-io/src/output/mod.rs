//! Writing answers and tables, and judging someone's output.
//! It may use `scan`, `names` and `report`.

mod checker;
mod columns;
mod layout;
mod words;

pub use checker::{CheckError, Checker};
pub use columns::Columns;
pub use words::write_words;
