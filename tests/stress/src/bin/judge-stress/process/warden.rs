//! On Unix, a small process stands between this program and each run of a solution.
//!
//! Starting the solution directly would give wrong figures. On Linux a child's peak memory starts
//! at its parent's, and this program holds large tests. And the system adds up the usage of all of a
//! parent's children, so two jobs could not be told apart.
//!
//! So the program starts itself again as a *warden*, with a socket for standard input. The warden
//! starts the solution, and kills all its processes when it ends or when the socket is closed. That
//! also happens if the program is killed. Then the warden sends its [`Message`].

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fmt, thread};

use itertools::Itertools;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::SigSet;
use nix::sys::time::TimeValLike;
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process_group, wait, waitid,
};

use super::family;
use crate::limits::{Memory, Usage};

/// The first argument of a warden. The input's path and the solution's command follow it.
pub(super) const CALL: &str = "--be-warden";
/// What Lutece gives.
const LEAST_STACK: u64 = 64 << 20;

/// What a warden has to say in the end.
pub(super) enum Message {
    Ended(ExitStatus, Usage),
    /// With the system's error code.
    NotStarted(i32),
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ended(status, Usage { cpu_time, memory }) => {
                write!(f, "{} {} {}", status.into_raw(), cpu_time.as_micros(), memory.0)
            }
            Self::NotStarted(code) => write!(f, "{code}"),
        }
    }
}

impl Message {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let Some((status, micros, bytes)) = text.split(' ').collect_tuple() else {
            return text.parse().ok().map(Self::NotStarted);
        };
        let cpu_time = Duration::from_micros(micros.parse().ok()?);
        let memory = Memory(bytes.parse().ok()?);
        Some(Self::Ended(ExitStatus::from_raw(status.parse().ok()?), Usage { cpu_time, memory }))
    }
}

/// If this process was started as a warden, does a warden's work and returns its exit code.
pub(crate) fn serve_if_called() -> Option<ExitCode> {
    let args = env::args_os().collect_vec();
    let [_, call, input, program, args @ ..] = &args[..] else { return None };
    if call != CALL {
        return None;
    }
    let mut solution = Command::new(program);
    solution.args(args);
    Some(serve(solution, Path::new(input)).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn serve(solution: Command, input: &Path) -> io::Result<()> {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    match guard(solution, input) {
        Ok(message) => write!(socket, "{message}"),
        Err(error) => write!(socket, "{error}"),
    }
}

fn guard(mut solution: Command, input: &Path) -> io::Result<Message> {
    solution.stdin(File::open(input)?).process_group(0);
    // With no name, the file cannot be left behind.
    fs::remove_file(input)?;
    raise_stack_limit()?;
    // The solution's orphans become the warden's children, so that they are counted and killed.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;

    let mut child = match solution.spawn() {
        Ok(child) => child,
        Err(error) => return error.raw_os_error().map(Message::NotStarted).ok_or(error),
    };
    let leader = Pid::from_child(&child);
    let waited = wait_for_end_or_order(leader);
    // The leader is not reaped yet, so no other process can have its number.
    let _ = kill_process_group(leader, Signal::KILL);
    let _ = child.kill();
    let status = child.wait()?;
    kill_orphans();
    waited?;
    Ok(Message::Ended(status, usage_of_children()?))
}

fn raise_stack_limit() -> io::Result<()> {
    let (current, highest) = getrlimit(Resource::RLIMIT_STACK)?;
    Ok(setrlimit(Resource::RLIMIT_STACK, current.max(LEAST_STACK).min(highest), highest)?)
}

/// Waits until the `solution` ends or the socket is closed. It leaves the solution unreaped.
fn wait_for_end_or_order(solution: Pid) -> io::Result<()> {
    // A warden has the program's name, so `killall` signals it too. It must still clean up.
    SigSet::all().thread_block()?;
    let (on_end, events) = mpsc::channel();
    let on_order = on_end.clone();
    thread::Builder::new().spawn(move || {
        let _ = waitid(WaitId::Pid(solution), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
        on_end.send(())
    })?;
    thread::Builder::new().spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        on_order.send(())
    })?;
    events.recv().map_err(io::Error::other)
}

/// Kills and reaps what is left, also outside the solution's process group.
fn kill_orphans() {
    // `wait` fails when no child is left.
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        if reaped.is_none() && !family::kill_own_children() {
            return;
        }
    }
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
