#![doc = include_str!("../README.md")]

mod answer;
mod check;
mod dictionary;
mod explain;
mod input;
mod legal;
mod links;
mod pair;
mod parse;
mod solve;
mod thesaurus;
mod write;

pub use judge_io::{BStr, ByteSlice, CheckError, Error, ErrorKind, Reader, Warning, WarningKind};

pub use answer::{Edit, Rewrite};
pub use check::check;
pub use dictionary::Dictionary;
pub use input::Essay;
pub use parse::{parse, read, validate};
pub use solve::solve;
