//! What reading reports: errors, warnings, their places, and quoted input.
//! It uses no other folder.

mod error;
mod position;
mod quote;
mod warning;

pub use error::{Error, ErrorKind};
pub(crate) use position::Position;
pub use quote::{escape, quote};
pub(crate) use warning::Warnings;
pub use warning::{Warning, WarningKind};
