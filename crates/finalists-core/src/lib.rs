#![doc = include_str!("../README.md")]

mod answer;
mod check;
mod explain;
mod input;
mod outcome;
mod parse;
mod ranklists;
mod solve;
mod write;

pub use judge_io::{BStr, ByteSlice, CheckError, Error, ErrorKind, Reader, Warning, WarningKind};

pub use check::check;
pub use input::Season;
pub use outcome::{Finalist, GivenUpRight, Route, VoidEmail, VoidReason};
pub use parse::{parse, read, validate};
pub use solve::{Lineup, solve};
