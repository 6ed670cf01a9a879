//! Amounts of memory.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A number of bytes. It displays in the judges' megabytes, of 2²⁰ bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Memory(pub u64);

impl Memory {
    /// So many of those megabytes.
    pub const fn megabytes(count: u32) -> Self {
        Self((count as u64) << 20)
    }

    /// It rounds up, so that a figure over a limit also reads as over it.
    pub fn in_megabytes(self) -> u64 {
        self.0.div_ceil(1 << 20)
    }
}

impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MB", self.in_megabytes())
    }
}
