//! What only Linux tells of a running process.

use std::time::Duration;

use procfs::process::Process;
use sysinfo::Pid;

/// Its CPU time, with that of the children that it has waited for. It is zero once it has gone.
pub(super) fn cpu_time_with_children(pid: Pid) -> Duration {
    let Some(stat) = process(pid).and_then(|process| process.stat().ok()) else {
        return Duration::ZERO;
    };
    let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
    Duration::from_millis(1_000 * ticks / procfs::ticks_per_second())
}

/// Whether any of its threads runs, or waits for a core or a disk.
pub(super) fn waits_for_machine(pid: Pid) -> bool {
    let threads = process(pid).and_then(|process| process.tasks().ok());
    let mut states = threads.into_iter().flatten().flat_map(|thread| thread?.stat());
    states.any(|stat| matches!(stat.state, 'R' | 'D'))
}

fn process(pid: Pid) -> Option<Process> {
    Process::new(pid.as_u32().cast_signed()).ok()
}
