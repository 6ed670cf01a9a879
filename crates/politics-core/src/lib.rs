#![doc = include_str!("../README.md")]

mod answer;
mod check;
mod explain;
mod input;
mod look_alikes;
mod parse;
mod solve;

pub use judge_io::{BStr, CheckError, Error, ErrorKind, Reader, Warning, WarningKind};

pub use answer::{Group, Roster, Supporter};
pub use check::check;
pub use input::Canvass;
pub use parse::{parse, read, read_into, validate};
pub use solve::solve;
