//! Starts a solution, measures it, and stops it, whatever it does. It knows no problem.
//!
//! `watch` does that, with the system's own means from `unix` or `windows`. On Unix it runs in a
//! process of its own, the `warden`, and `ulimit` lifts the shell's limits. From outside, these may
//! use only `limits`, `pattern`, `interrupt` and `error`.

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
use crate::limits::{Limits, Overrun};
pub(crate) use status::Status;
pub(crate) use tap::STDERR_KEPT;
pub(crate) use watch::Run;
#[cfg(windows)]
pub(crate) use windows::ulimit;

/// A file system hands out its room in blocks of at most this size.
const BLOCK: usize = 4_096;

/// No process of `command` outlives this call, and none starts after Ctrl-C.
///
/// Its input and its output are files, as at a judge. Some solutions map their input, and Node
/// drops what a pipe has no room for when it exits.
pub(crate) fn run(command: Command, input: &[u8], limits: Limits) -> Result<Run, Error> {
    if interrupt::has_come() {
        return Err(Error::Interrupted);
    }
    let input = temporary_file(input).map_err(Error::in_temporary_folder)?;
    let output = temporary_file(&[]).map_err(Error::in_temporary_folder)?;
    // If the disk fills up, the input must not make room again before we have looked.
    let _held = input.try_clone()?;
    #[cfg(unix)]
    let run = warden::watch(command, limits, input, &output);
    #[cfg(windows)]
    let run = watch::watch(command, limits, input, &output, interrupt::has_come);
    if interrupt::has_come() {
        return Err(Error::Interrupted);
    }

    let mut run = run?;
    run.stdout = read_start(&output, limits.output + 1)?;
    if run.stdout.len() as u64 > limits.output {
        run.overrun = Some(Overrun::Output);
    } else {
        require_room(&output).map_err(Error::in_temporary_folder)?;
    }
    Ok(run)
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
