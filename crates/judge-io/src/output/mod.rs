//! Writing answers, tables and inputs, and judging someone's output.
//! It may use every folder but `cli`.

mod checker;
mod columns;
mod words;
mod writer;

pub use checker::{CheckError, Checker};
pub use columns::{Columns, write_columns};
pub use words::write_words;
pub use writer::Writer;
