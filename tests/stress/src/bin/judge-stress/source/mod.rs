//! Turns a source file into something that runs, as a judge does.
//!
//! `standards` tries one after another, until one works, and `sanitizers` looks for a `bug`, with care
//! for `scanf`. A `build` follows a `recipe`, and has `tools` work on the user's `file`. All that is known
//! of a language is in its row of `languages`, which asks `java` for class names; `language` says what a
//! row holds. Each may use only those named after it, and nothing of the `search` or the `report`.

mod bug;
mod build;
mod file;
mod java;
mod language;
mod languages;
mod recipe;
mod sanitizers;
mod scanf;
mod standards;
mod tools;

pub(crate) use bug::Bug;
pub(crate) use build::{Build, Commands, State};
pub(crate) use file::Source;
pub(crate) use language::Language;
pub(crate) use languages::LANGUAGES;
pub(crate) use sanitizers::Sanitized;
pub(crate) use standards::{Built, build};
