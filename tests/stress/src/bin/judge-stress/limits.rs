//! What one run may use.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What Lutece gives.
pub(crate) const STACK: Memory = Memory::megabytes(64);
/// Where the judge's time is not known, and on a test that is not large, so that an endless loop
/// shows soon.
pub(crate) const USUAL_TIME: Duration = Duration::from_secs(2);
/// Where the judge's memory is not known, this only guards the machine.
pub(crate) const USUAL_MEMORY: Memory = Memory::megabytes(2_048);
/// They only stop a compiler that would never end.
pub(crate) const BUILD_LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(60), memory: Memory::megabytes(4_096), output: 1 << 20 };

/// A number of bytes. It displays in the judges' megabytes, of 2²⁰ bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Memory(pub(crate) u64);

impl Memory {
    pub(crate) const fn megabytes(count: u32) -> Self {
        Self((count as u64) << 20)
    }

    /// It rounds up, so that a figure over a limit also reads as over it.
    pub(crate) fn in_megabytes(self) -> u64 {
        self.0.div_ceil(1 << 20)
    }
}

impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MB", self.in_megabytes())
    }
}

/// What a solution has used.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    /// User and system time, of all its processes together.
    pub(crate) cpu_time: Duration,
    /// Resident memory, of its largest process.
    pub(crate) memory: Memory,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub(crate) cpu_time: Duration,
    pub(crate) memory: Memory,
    /// In bytes.
    pub(crate) output: u64,
}

/// The limit that a run has gone over.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Overrun {
    Memory,
    CpuTime,
    IdleTime,
    Output,
}

impl Limits {
    /// How long a solution may do nothing, in all.
    pub(crate) fn idle_time(self) -> Duration {
        self.cpu_time.saturating_mul(2).saturating_add(Duration::from_secs(1))
    }

    pub(crate) fn overrun(self, usage: Usage) -> Option<Overrun> {
        if usage.memory > self.memory {
            Some(Overrun::Memory)
        } else if usage.cpu_time > self.cpu_time {
            Some(Overrun::CpuTime)
        } else {
            None
        }
    }
}
