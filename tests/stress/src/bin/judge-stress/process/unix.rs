//! On Unix, a process group holds the processes of a solution.
//!
//! This counts and kills all children of the calling process, so only a `warden` may use it.

use std::os::unix::process::CommandExt;
use std::process::{self, ChildStderr, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, thread};

use judge_stress::Memory;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::SigSet;
use nix::sys::time::TimeValLike;
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process_group, wait, waitid,
};

use super::family;
use crate::limits::Usage;

/// A running solution. Dropping it kills it.
pub(super) struct Child {
    /// `None` once it is reaped, since another process may then get its number.
    leader: Option<process::Child>,
    ended: Receiver<()>,
}

impl Child {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        // The solution's orphans become our children, so that they are counted and killed. Some
        // emulators refuse this, and a run can do without it.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));

        let leader = command.process_group(0).spawn()?;
        let id = WaitId::Pid(Pid::from_child(&leader));
        let (on_end, ended) = mpsc::channel();
        let child = Self { leader: Some(leader), ended };
        // A warden has the program's name, so `killall` signals it too. It must still clean up.
        SigSet::all().thread_block()?;
        thread::Builder::new().spawn(move || {
            let _ = waitid(id, WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
            on_end.send(())
        })?;
        Ok(child)
    }

    pub(super) fn take_stderr(&mut self) -> ChildStderr {
        self.leader.as_mut().and_then(|leader| leader.stderr.take()).expect("it is piped")
    }

    /// The process that all of the solution's descend from.
    #[expect(clippy::unused_self, reason = "it is the child itself on Windows")]
    pub(super) fn root(&self) -> u32 {
        process::id()
    }

    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Windows")]
    pub(super) fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        Ok(self.ended.recv_timeout(time).is_ok())
    }

    /// Stops the solution, unless it has ended.
    pub(super) fn finish(mut self) -> io::Result<(ExitStatus, Option<Usage>)> {
        let status = kill_all(self.leader.take().expect("it is reaped only here"))?;
        Ok((status, Some(usage_of_children()?)))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.leader.take().map(kill_all);
    }
}

/// Kills and reaps the `leader`, its group, and what has left the group.
fn kill_all(mut leader: process::Child) -> io::Result<ExitStatus> {
    let _ = kill_process_group(Pid::from_child(&leader), Signal::KILL);
    let _ = leader.kill();
    let status = leader.wait();
    // `wait` fails when no child is left.
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        if reaped.is_none() && !family::kill_own_children() {
            break;
        }
    }
    status
}

fn usage_of_children() -> io::Result<Usage> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    let bytes_per_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(Usage {
        cpu_time: Duration::from_micros(micros.unsigned_abs()),
        memory: Memory(u64::try_from(usage.max_rss()).map_err(io::Error::other)? * bytes_per_unit),
    })
}
