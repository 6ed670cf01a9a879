#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
pub mod cli;
mod names;
mod output;
mod read;
mod report;
mod scan;

pub use bstr::BStr;

pub use names::{Batch, NameList, NameRef, NameTable, Word};
pub use output::{CheckError, Checker, write_columns, write_words};
pub use read::{Field, Reader, Remarks};
pub use report::{Error, ErrorKind, Warning, WarningKind, escape, quote};
