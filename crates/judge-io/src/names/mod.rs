//! Words in memory: borrowed, listed and numbered. It uses no other folder.
//!
//! Three things can stand for a stored name:
//!
//! - An [`Id`], from a [`Roll`], is the usual choice. Its type keeps one kind of name from being
//!   taken for another, and it indexes an [`IdVec`].
//! - A `u32`, from a [`NameTable`] or a [`NameList`], will do for a single kind of name.
//! - A [`NameRef`], from a [`NameList`], is for names that are sorted and then written out. It
//!   says where the name's bytes are, which saves a load, but it indexes nothing.

mod batch;
mod block;
mod buffer;
mod id;
mod list;
mod lookups;
mod roll;
mod slots;
mod table;
mod word;

pub(crate) use batch::BATCH;
pub use batch::Batch;
pub(crate) use block::BLOCK;
pub(crate) use buffer::{Buffer, Span};
pub use id::{Id, IdVec};
pub use list::{NameList, NameRef};
pub use roll::Roll;
pub use table::NameTable;
pub use word::Word;
