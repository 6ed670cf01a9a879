//! Bytes to words. It knows no format, and may use `names` and `report`.
//!
//! The input is decoded into a window, and vector instructions index all of the window's
//! words at once. A [`Tokenizer`] then hands them out. Lines and columns are worked out only
//! when a message needs them.

mod blanks;
mod decode;
mod gap;
mod index;
mod limits;
mod line_break;
mod tokenizer;
mod window;

pub(crate) use blanks::{LineEnd, is_blank};
pub(crate) use gap::Gap;
pub(crate) use limits::{MAX_CASE_BYTES, MAX_WORD_BYTES};
pub(crate) use line_break::LineBreak;
pub(crate) use tokenizer::{Tokenizer, Wait};
pub(crate) use window::Window;
