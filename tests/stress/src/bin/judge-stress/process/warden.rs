//! On Unix, a small process stands between this program and each run of a solution.
//!
//! Watching the solution directly would go wrong in three ways. On Linux a child's peak memory starts
//! at its parent's, and this program holds large tests. The system adds up the usage of all of a
//! parent's children, so two jobs could not be told apart. And Ctrl-Z stops this program, but not
//! the solution.
//!
//! So the program starts itself again as a *warden*, in a process group of its own. The warden hands
//! its standard input and output on to the solution, and sends its [`Reply`] to its standard error,
//! which is a socket. It ends the run early if that socket is closed, as when the program is killed.

use std::env;
use std::fs::File;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitCode};

use bstr::ByteSlice;
use itertools::Itertools;
use nix::sys::signal::{SigSet, Signal};
use rustix::io::Errno;
use rustix::net::{RecvFlags, recv};
use serde::{Deserialize, Serialize};

use super::watch::{self, Run, SAMPLING_PERIOD};
use crate::error::Error;
use crate::interrupt;
use crate::limits::Limits;

/// The first argument of a warden. Its [`Limits`] and the solution's command follow.
const CALL: &str = "--be-warden";

/// What a warden has to say in the end.
#[derive(Serialize, Deserialize)]
enum Reply {
    Ended(Run),
    /// With the system's error code.
    NotStarted(i32),
    Trouble(String),
}

/// Has a warden [`watch`](watch::watch) the `solution`.
#[expect(clippy::needless_pass_by_value, reason = "it stands in for `watch::watch`")]
pub(super) fn watch(
    solution: Command,
    limits: Limits,
    input: File,
    output: &File,
) -> Result<Run, Error> {
    let (socket, wardens_socket) = UnixStream::pair()?;
    socket.set_read_timeout(Some(SAMPLING_PERIOD))?;
    let mut command = call(&solution, limits)?;
    command.stdin(input).stdout(output.try_clone()?).stderr(OwnedFd::from(wardens_socket));
    let mut warden = start(command).map_err(Error::at("cannot start", env::current_exe()?))?;
    let reply = receive(socket);
    let wardens_status = warden.wait()?;

    let reply = reply?;
    let program = solution.get_program();
    let trouble = match serde_json::from_slice(&reply) {
        Ok(Reply::Ended(run)) => return Ok(run),
        Ok(Reply::NotStarted(code)) => {
            return Err(Error::not_started(program, io::Error::from_raw_os_error(code)));
        }
        Ok(Reply::Trouble(message)) => message,
        Err(_) if reply.is_empty() => wardens_status.to_string(),
        Err(_) => reply.to_str_lossy().into(),
    };
    Err(Error::at("cannot measure", program)(io::Error::other(trouble)))
}

/// The warden gets the solution's folder and environment, to hand them on.
fn call(solution: &Command, limits: Limits) -> io::Result<Command> {
    let mut warden = Command::new(env::current_exe()?);
    warden.arg(CALL).arg(serde_json::to_string(&limits)?);
    warden.arg(solution.get_program()).args(solution.get_args());
    for (name, value) in solution.get_envs() {
        match value {
            Some(value) => warden.env(name, value),
            None => warden.env_remove(name),
        };
    }
    if let Some(folder) = solution.get_current_dir() {
        warden.current_dir(folder);
    }
    Ok(warden)
}

/// Ctrl-Z is held back meanwhile. It could stop a warden that is just leaving our process group, and
/// nothing would wake that one.
fn start(mut warden: Command) -> io::Result<Child> {
    let ctrl_z = SigSet::from(Signal::SIGTSTP);
    ctrl_z.thread_block()?;
    let started = warden.process_group(0).spawn();
    ctrl_z.thread_unblock()?;
    started
}

fn receive(mut socket: UnixStream) -> io::Result<Vec<u8>> {
    let mut reply = Vec::new();
    loop {
        match socket.read_to_end(&mut reply) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            read => return read.map(|_| reply),
        }
        if interrupt::has_come() {
            // On some systems this fails once the warden has gone.
            let _ = socket.shutdown(Shutdown::Write);
        }
    }
}

/// If this process was started as a warden, does a warden's work and returns its exit code.
pub(crate) fn serve_if_called() -> Option<ExitCode> {
    let args = env::args_os().collect_vec();
    let [_, call, limits, program, args @ ..] = &args[..] else { return None };
    if call != CALL {
        return None;
    }
    let limits = serde_json::from_slice(limits.as_encoded_bytes()).ok()?;
    let mut solution = Command::new(program);
    solution.args(args);

    let reply = match serve(solution, limits) {
        Ok(run) => Reply::Ended(run),
        Err(Error::NotStarted { cause, .. }) => match cause.raw_os_error() {
            Some(code) => Reply::NotStarted(code),
            None => Reply::Trouble(cause.to_string()),
        },
        Err(error) => Reply::Trouble(error.to_string()),
    };
    let sent = io::stderr().write_all(&serde_json::to_vec(&reply).ok()?);
    Some(if sent.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn serve(solution: Command, limits: Limits) -> Result<Run, Error> {
    let input = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    watch::watch(solution, limits, input, &output, is_socket_closed)
}

/// Nothing is ever sent to a warden, so a read that need not wait has met the end.
fn is_socket_closed() -> bool {
    recv(io::stderr(), &mut [0], RecvFlags::DONTWAIT) != Err(Errno::WOULDBLOCK)
}
