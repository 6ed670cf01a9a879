//! What reading reports: errors, warnings, their places, and quoted input.
//! It uses no other folder.

mod error;
mod position;
mod quote;
mod warning;
mod warning_log;

pub use error::{Error, ErrorKind};
pub(crate) use position::Position;
pub use quote::{escape, quote};
pub use warning::{Warning, WarningKind};
pub(crate) use warning_log::WarningLog;
