#![doc = include_str!("../README.md")]

// Reading, from the bytes up.
mod batch;
mod decode;
mod field;
mod gap;
mod reader;
mod stops;
mod tokenizer;
mod window;

// What reading reports.
mod error;
mod position;
mod quote;
mod warning;

// Storing words.
mod name_list;
mod name_table;
mod word;

// Writing answers and judging them.
mod checker;
mod columns;
mod write;

#[cfg(feature = "cli")]
pub mod cli;

pub use bstr::BStr;

pub use batch::Batch;
pub use checker::{CheckError, Checker};
pub use columns::write_columns;
pub use error::{Error, ErrorKind};
pub use field::Field;
pub use name_list::{NameList, NameRef};
pub use name_table::NameTable;
pub use quote::{escape, quote};
pub use reader::{Reader, Remarks};
pub use warning::{Warning, WarningKind};
pub use word::Word;
pub use write::write_words;
