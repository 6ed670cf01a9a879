#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
pub mod cli;
mod names;
mod output;
mod read;
mod report;
mod scan;
mod writer;

pub use bstr::{BStr, ByteSlice};

pub use names::{Batch, Id, IdVec, NameList, NameRef, NameTable, Roll, Word};
pub use output::{CheckError, Checker, Columns, write_words};
pub use read::{Field, LookAlike, LookAlikes, Reader, Remarks};
pub use report::{Error, ErrorKind, Warning, WarningKind, escape, quote};
pub use writer::Writer;
