//! Turns a source file into something that runs, as a judge does.
//!
//! `standards` makes one `build` after another, until one works, and `sanitizers` one more to find a
//! `bug`. A build has `tools` start the commands of a `recipe` for the user's `file`. All that is known
//! of a language is in its row of `languages`, which asks `java` for class names; `language` says what
//! a row holds. None may use the `search` or the `report`.

mod bug;
mod build;
mod file;
mod java;
mod language;
mod languages;
mod recipe;
mod sanitizers;
mod standards;
mod tools;

pub(crate) use bug::Bug;
pub(crate) use build::{Build, State};
pub(crate) use file::Source;
pub(crate) use language::Language;
pub(crate) use languages::LANGUAGES;
pub(crate) use sanitizers::find_bug;
pub(crate) use standards::build;
