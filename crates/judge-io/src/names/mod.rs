//! Words in memory: borrowed, listed and numbered. It uses no other folder.

mod batch;
mod block;
mod id;
mod list;
mod lookups;
mod roll;
mod slots;
mod table;
mod word;

pub use batch::Batch;
pub(crate) use batch::{BATCH, Buffer, MAX_WORD_BYTES, Span};
pub(crate) use block::BLOCK;
pub use id::{Id, IdVec};
pub use list::{NameList, NameRef};
pub use roll::Roll;
pub use table::NameTable;
pub use word::Word;
