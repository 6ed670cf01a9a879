//! The largest input that is read.

pub(crate) const MAX_WORD_BYTES: usize = 1024;
pub(crate) const MAX_CASE_BYTES: u64 = 2 << 30;
