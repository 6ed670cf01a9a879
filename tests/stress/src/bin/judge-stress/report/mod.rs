//! Says what a search has found, on one screen. A report is a list of lines.
//!
//! `failure`, `pass`, `near_misses` and `build` each put one together, from the `evidence`, `stderr`,
//! `notes` and `hints`, laid out by `text`. They may read any type, but run no solution.

mod build;
mod evidence;
mod failure;
mod hints;
mod near_misses;
mod notes;
mod pass;
mod stderr;
mod text;

use std::io::{self, Write};

pub(crate) use build::of_compile_error;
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
