//! Text that words are borrowed from.

/// A whole [block](super::block) follows any `u16` in it, which saves bounds checks.
pub(crate) type Buffer = [u8; (1 << 16) + 64];

/// Where a word starts and ends in a [`Buffer`].
pub(crate) type Span = [u16; 2];
