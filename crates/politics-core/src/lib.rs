#![doc = include_str!("../README.md")]

mod answer;
mod check;
mod explain;
mod input;
mod parse;
mod solve;
mod write;

pub use judge_io::{BStr, ByteSlice, CheckError, Error, ErrorKind, Reader, Warning, WarningKind};

pub use answer::{Group, Supporter};
pub use check::check;
pub use input::Canvass;
pub use parse::{parse, read, read_into, validate};
pub use solve::{Roster, solve};
