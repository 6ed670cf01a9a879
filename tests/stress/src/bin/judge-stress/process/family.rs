//! Looks at a process and its descendants while they run.

use std::collections::HashMap;
use std::time::Duration;

use judge_stress::Memory;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

#[cfg(target_os = "linux")]
use super::linux::{cpu_time_with_children, waits_for_machine};
use crate::limits::Usage;

pub(super) struct Family {
    root: Pid,
    /// What each member had used when it was last seen. One that has ended still counts.
    cpu_times: HashMap<Pid, Duration>,
    last_cpu_time: Duration,
}

pub(super) struct Sample {
    /// The CPU time so far, and the memory now.
    pub(super) usage: Usage,
    /// Whether it has done nothing since the last sample, and not for want of a free core.
    pub(super) is_idle: bool,
}

impl Family {
    /// The `root` is a member too, unless it is this process.
    pub(super) fn of(root: u32) -> Self {
        Self { root: Pid::from_u32(root), cpu_times: HashMap::new(), last_cpu_time: Duration::ZERO }
    }

    pub(super) fn sample(&mut self) -> Sample {
        let system = snapshot();
        let members = self.members(&system);
        for member in &members {
            let cpu_time = Duration::from_millis(member.accumulated_cpu_time());
            self.cpu_times.insert(member.pid(), cpu_time);
        }
        // This also has those that came and went between two samples. Parents are asked first, so
        // a child that ends meanwhile does not count twice.
        let with_unseen = members.iter().map(|member| cpu_time_with_children(member.pid())).sum();
        let cpu_time = Duration::max(self.cpu_times.values().sum(), with_unseen);
        let memory = members.iter().map(|member| Memory(member.memory())).max().unwrap_or_default();

        let has_worked = cpu_time > self.last_cpu_time;
        self.last_cpu_time = cpu_time;
        let is_idle = !has_worked && !members.iter().any(|member| waits_for_machine(member.pid()));
        Sample { usage: Usage { cpu_time, memory }, is_idle }
    }

    /// Each comes before its children.
    fn members<'a>(&self, system: &'a System) -> Vec<&'a Process> {
        let mut members = Vec::new();
        let mut unvisited = Vec::from_iter(system.process(self.root));
        while let Some(member) = unvisited.pop() {
            members.push(member);
            unvisited.extend(children(system, member).filter(|child| child.pid() != self.root));
        }
        members.retain(|member| member.pid().as_u32() != std::process::id());
        members
    }
}

#[cfg(not(target_os = "linux"))]
fn cpu_time_with_children(_: Pid) -> Duration {
    Duration::ZERO
}

#[cfg(not(target_os = "linux"))]
fn waits_for_machine(_: Pid) -> bool {
    false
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
