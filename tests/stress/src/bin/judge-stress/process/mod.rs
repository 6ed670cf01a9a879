//! Starts a solution, measures it, and stops it, whatever it does. It knows no problem.
//!
//! `watch` does that, with the system's own means from `unix` or `windows`. On Unix it runs in a
//! process of its own, the `warden`, and `ulimit` lifts the shell's limits. From outside, these may
//! use only `limits`, `interrupt` and `error`.

mod family;
#[cfg(target_os = "linux")]
mod linux;
mod status;
mod tap;
#[cfg(unix)]
pub(crate) mod ulimit;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub(crate) mod warden;
mod watch;
#[cfg(windows)]
mod windows;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Command;

use crate::error::Error;
use crate::interrupt;
use crate::limits::Limits;
pub(crate) use status::Status;
pub(crate) use tap::STDERR_KEPT;
use watch::{Ending, Order};
#[cfg(windows)]
pub(crate) use windows::ulimit;

/// A file system hands out its room in blocks of at most this size.
const BLOCK: usize = 4_096;

/// What came of running a solution once.
#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: Vec<u8>,
    pub(crate) has_too_much_output: bool,
}

impl Run {
    /// Whether it has ended by itself, within its limits and with no error.
    pub(crate) fn is_success(&self) -> bool {
        self.ending.status == Status::SUCCESS && self.ending.overrun.is_none()
    }

    pub(crate) fn both_streams(&self) -> Vec<u8> {
        [&self.stdout[..], &self.ending.stderr].concat()
    }
}

/// No process of `command` outlives this call.
///
/// Its input and its output are files, as at a judge. Some solutions map their input, and Node
/// drops what a pipe has no room for when it exits.
pub(crate) fn run(
    command: Command,
    input: &[u8],
    limits: Limits,
    most_output: u64,
) -> Result<Run, Error> {
    let input = temporary_file(input).map_err(Error::in_temporary_folder)?;
    let output = temporary_file(&[]).map_err(Error::in_temporary_folder)?;
    // If the disk fills up, the input must not make room again before we have looked.
    let _held = input.try_clone()?;
    let order = Order { limits, most_output };
    #[cfg(unix)]
    let ending = warden::watch(command, order, input, &output);
    #[cfg(windows)]
    let ending = watch::watch(command, order, input, &output, interrupt::has_come);
    if interrupt::has_come() {
        return Err(Error::Interrupted);
    }

    let ending = ending?;
    let stdout = read_start(&output, most_output + 1)?;
    let has_too_much_output = stdout.len() as u64 > most_output;
    if !has_too_much_output {
        require_room(&output).map_err(Error::in_temporary_folder)?;
    }
    Ok(Run { ending, stdout, has_too_much_output })
}

/// It has no name, so it cannot be left behind.
fn temporary_file(bytes: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}

fn read_start(mut file: &File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// An output that a full disk has cut short must not be judged.
fn require_room(mut output: &File) -> io::Result<()> {
    output.seek(SeekFrom::End(0))?;
    output.write_all(&[0; BLOCK])
}
