//! Writing answers and tables, and judging someone's output.
//! It may use `scan`, `names` and `report`.

mod checker;
mod columns;
mod words;

pub use checker::{CheckError, Checker};
pub use columns::write_columns;
pub use words::write_words;
