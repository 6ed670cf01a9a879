//! What one run may use.

use std::time::Duration;

use judge_stress::Memory;
use serde::{Deserialize, Serialize};

/// They only stop a compiler that would never end.
pub(crate) const BUILD_LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(60), memory: Memory::megabytes(4_096), output: 1 << 20 };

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
