//! Says what a search has found, on one screen. A report is a list of lines.
//!
//! `failure`, `pass`, `near_misses` and `compile_error` each put one together, from the `evidence`,
//! `shrinking`, `stderr`, `warnings`, `bug`, `notes`, `hints` and `build`, laid out by `text` and `cell`.
//! They may read any type, but run no solution.

mod bug;
mod build;
mod cell;
mod compile_error;
mod evidence;
mod failure;
mod hints;
mod near_misses;
mod notes;
mod pass;
mod shrinking;
mod stderr;
mod text;
mod warnings;

use std::io::{self, Write};

pub(crate) use compile_error::of_compile_error;
pub(crate) use failure::of_failure;
pub(crate) use near_misses::of_near_misses;
pub(crate) use pass::of_pass;
pub(crate) use stderr::cuts_stderr;

/// A closed pipe is no error: its reader has all that it wants.
pub(crate) fn print(lines: &[String]) -> io::Result<()> {
    match lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
