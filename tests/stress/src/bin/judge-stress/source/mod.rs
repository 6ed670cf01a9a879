//! Turns a source file into something that runs, as a judge does. It knows no problem.
//!
//! `standards` makes one `build` after another, until one works. A build has `tools` start the
//! commands for the user's `file`. Those come from `language`, which asks `java` for class names.
//! Each may use only those named after it, and nothing of the `search` or the `report`.

mod build;
mod file;
mod java;
mod language;
mod standards;
mod tools;

pub(crate) use build::{Build, State};
pub(crate) use file::Source;
pub(crate) use language::Language;
pub(crate) use standards::build;
