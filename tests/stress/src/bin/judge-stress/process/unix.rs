//! On Unix, a solution runs under a [`warden`](super::warden).

use std::env;
use std::ffi::OsString;
use std::io::{self, PipeWriter, Read};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command, ExitStatus};

use super::advice;
use super::family::SAMPLING_PERIOD;
use super::warden::{CALL, Message};
use crate::error::Error;
use crate::limits::Usage;

/// A running solution.
pub(super) struct Child<'a> {
    program: &'a Path,
    warden: process::Child,
    socket: UnixStream,
    received: Vec<u8>,
}

impl<'a> Child<'a> {
    pub(super) fn start(
        command: &'a [OsString],
        input: &Path,
        stdout: PipeWriter,
        stderr: PipeWriter,
    ) -> Result<Self, Error> {
        let (socket, wardens_socket) = UnixStream::pair()?;
        socket.set_read_timeout(Some(SAMPLING_PERIOD))?;
        let this_program = env::current_exe()?;
        let warden = Command::new(&this_program)
            .arg(CALL)
            .arg(input)
            .args(command)
            .stdin(OwnedFd::from(wardens_socket))
            .stdout(stdout)
            .stderr(stderr)
            .process_group(0)
            .spawn()
            .map_err(Error::at("cannot start", &this_program))?;
        Ok(Self { program: Path::new(&command[0]), warden, socket, received: Vec::new() })
    }

    /// The process that all of the solution's descend from.
    pub(super) fn id(&self) -> u32 {
        self.warden.id()
    }

    pub(super) fn ends_soon(&mut self) -> io::Result<bool> {
        match self.socket.read_to_end(&mut self.received) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(false),
            read => read.map(|_| true),
        }
    }

    /// Stops the solution, unless it has ended.
    pub(super) fn finish(mut self) -> Result<(ExitStatus, Option<Usage>), Error> {
        // On some systems this fails once the warden has gone.
        let _ = self.socket.shutdown(Shutdown::Write);
        let wardens_status = self.warden.wait()?;
        self.socket.read_to_end(&mut self.received)?;
        let text = String::from_utf8_lossy(&self.received);
        match Message::parse(&text) {
            Some(Message::Ended(status, usage)) => Ok((status, Some(usage))),
            Some(Message::NotStarted(code)) => {
                Err(advice::cannot_start(self.program, io::Error::from_raw_os_error(code)))
            }
            None => {
                let cause = if text.is_empty() { wardens_status.to_string() } else { text.into() };
                Err(Error::at("cannot measure", self.program)(io::Error::other(cause)))
            }
        }
    }
}
