//! Turns a source file into something that runs, as a judge does. It knows no problem.
//!
//! `standards` makes one `build` of the `file` after another, until one works. A build takes its
//! commands from `language`, which asks `java` for class names, and starts them through `tools`.
//! Each may use only those named after it, and from outside `process` and the `limits`.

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
