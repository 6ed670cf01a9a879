//! Starts a solution, measures it, and stops it, whatever it does. It knows no problem.
//!
//! While the solution runs, `family` samples its processes, so that it can be stopped near a limit.
//! The exact figures come when it has ended: from the `warden` on Unix, and not at all on Windows.

mod advice;
mod family;
mod tap;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub(crate) mod warden;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, TempPath};

use crate::error::Error;
use crate::interrupt;
use crate::limits::{Limits, Overrun, Usage};
use family::Family;
use tap::Tap;
#[cfg(unix)]
use unix::Child;
#[cfg(windows)]
use windows::Child;

/// How much of standard error is kept, from its start and again from its end.
pub(crate) const STDERR_KEPT: usize = 512 << 10;

/// What came of running a solution once.
#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) status: ExitStatus,
    pub(crate) overrun: Option<Overrun>,
    /// `None` where the system gives no exact figures.
    pub(crate) usage: Option<Usage>,
    pub(crate) clock_time: Duration,
    pub(crate) stdout: Vec<u8>,
    pub(crate) has_too_much_output: bool,
    pub(crate) stderr: Vec<u8>,
}

/// `command` is the program and its arguments. No process of it outlives this call.
pub(crate) fn run(
    command: &[OsString],
    input: &[u8],
    limits: Limits,
    most_output: usize,
) -> Result<Run, Error> {
    let input = temporary_file(input)?;
    let (stdout, stdout_pipe) = Tap::keeping(most_output, 0)?;
    let (stderr, stderr_pipe) = Tap::keeping(STDERR_KEPT, STDERR_KEPT)?;

    let start = Instant::now();
    let mut child = Child::start(command, &input, stdout_pipe, stderr_pipe)?;
    let stopped_for =
        watch(&mut child, limits, || stdout.has_lost_bytes() || interrupt::has_come());
    let clock_time = start.elapsed();
    let ending = child.finish();
    if interrupt::has_come() {
        return Err(Error::Interrupted);
    }

    let (status, usage) = ending?;
    let overrun = usage.and_then(|usage| limits.overrun(usage)).or(stopped_for?);
    let stdout = stdout.finish();
    Ok(Run {
        status,
        overrun,
        usage,
        clock_time,
        has_too_much_output: stdout.lost > 0,
        stdout: stdout.start,
        stderr: stderr.finish().joined(),
    })
}

/// Judges give the input as a file too, and some solutions map it.
fn temporary_file(input: &[u8]) -> Result<TempPath, Error> {
    let write = || -> io::Result<TempPath> {
        let mut file = NamedTempFile::new().map_err(|error| error.kind())?;
        file.write_all(input)?;
        Ok(file.into_temp_path())
    };
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    write().map_err(|cause| {
        Error::at("cannot write a temporary file in", std::env::temp_dir())(cause)
            .with_advice(format!("Set {variable} to a folder that you can write to."))
    })
}

/// Waits until the solution ends, goes over a limit, or `is_unwanted`.
fn watch(
    child: &mut Child,
    limits: Limits,
    is_unwanted: impl Fn() -> bool,
) -> io::Result<Option<Overrun>> {
    let start = Instant::now();
    let mut family = Family::of(child.id());
    while !child.ends_soon()? && !is_unwanted() {
        let mut usage = family.usage();
        if cfg!(windows) {
            // No exact figure will confirm a sample there, and Wine's samples are wrong.
            usage.cpu_time = start.elapsed();
        }
        if let Some(overrun) = limits.overrun(usage) {
            return Ok(Some(overrun));
        }
        if start.elapsed() > limits.clock_time() {
            return Ok(Some(Overrun::Clock));
        }
    }
    Ok(None)
}
