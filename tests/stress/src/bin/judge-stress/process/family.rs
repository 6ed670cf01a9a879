//! Looks at a process and its descendants while they run.

use std::collections::HashMap;
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::limits::{Memory, Usage};

/// How long to wait for a solution to end before looking at it again.
pub(super) const SAMPLING_PERIOD: Duration = Duration::from_millis(50);

pub(super) struct Family {
    root: Pid,
    /// What each member had used when it was last seen. One that has ended still counts.
    cpu_times: HashMap<Pid, Duration>,
}

impl Family {
    pub(super) fn of(root: u32) -> Self {
        Self { root: Pid::from_u32(root), cpu_times: HashMap::new() }
    }

    /// The CPU time so far and the memory now. It misses what happens between two calls.
    pub(super) fn usage(&mut self) -> Usage {
        let system = snapshot();
        let mut memory = Memory::default();
        let mut unvisited = Vec::from_iter(system.process(self.root));
        while let Some(member) = unvisited.pop() {
            let cpu_time = Duration::from_millis(member.accumulated_cpu_time());
            self.cpu_times.insert(member.pid(), cpu_time);
            memory = memory.max(Memory(member.memory()));
            unvisited.extend(children(&system, member).filter(|child| child.pid() != self.root));
        }
        Usage { cpu_time: self.cpu_times.values().sum(), memory }
    }
}

/// Kills the children of this process, and says whether it could kill any.
#[cfg(unix)]
pub(super) fn kill_own_children() -> bool {
    let system = snapshot();
    let Some(this) = system.process(Pid::from_u32(std::process::id())) else { return false };
    children(&system, this).filter(|child| child.kill()).count() > 0
}

fn snapshot() -> System {
    let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, figures);
    system
}

fn children<'a>(system: &'a System, parent: &'a Process) -> impl Iterator<Item = &'a Process> {
    // On Windows an orphan keeps the number of its parent, which a younger process may then get.
    system.processes().values().filter(|process| {
        process.parent() == Some(parent.pid()) && process.start_time() >= parent.start_time()
    })
}
