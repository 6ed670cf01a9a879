//! Holds one run to its limits.
//!
//! While the solution runs, its [`Family`] is sampled, so that it can be stopped near a limit. The
//! exact figures come when it has ended, and on Windows not at all.

use std::fs::File;
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::family::Family;
use super::status::Status;
use super::tap::Tap;
#[cfg(unix)]
use super::unix::Child;
#[cfg(windows)]
use super::windows::Child;
use crate::error::Error;
use crate::limits::{Limits, Overrun, Usage};

/// How long to wait for a solution to end before looking at it again.
pub(super) const SAMPLING_PERIOD: Duration = Duration::from_millis(50);

/// What came of running a program once.
#[derive(Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) limits: Limits,
    pub(crate) status: Status,
    pub(crate) overrun: Option<Overrun>,
    /// `None` where the system gives no exact figures.
    pub(crate) usage: Option<Usage>,
    pub(crate) clock_time: Duration,
    /// [`watch`] leaves it in its file, to be read by whoever has made that.
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
}

impl Run {
    /// Whether it has ended by itself, within its limits and with no error.
    pub(crate) fn is_success(&self) -> bool {
        self.status == Status::SUCCESS && self.overrun.is_none()
    }

    /// Whether it was killed, and so may have needed more than it has used.
    pub(crate) fn was_stopped(&self) -> bool {
        self.status == Status::STOPPED
    }

    pub(crate) fn both_streams(&self) -> Vec<u8> {
        [&self.stdout[..], &self.stderr].concat()
    }
}

/// Runs `command` until it ends, goes over a limit, or `is_unwanted`.
pub(super) fn watch(
    mut command: Command,
    limits: Limits,
    input: File,
    output: &File,
    is_unwanted: impl Fn() -> bool,
) -> Result<Run, Error> {
    let program = command.get_program().to_owned();
    command.stdin(input).stdout(output.try_clone()?).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = Child::start(command).map_err(|cause| Error::not_started(program, cause))?;
    let tap = Tap::on(child.take_stderr())?;

    let is_flooding = || output.metadata().is_ok_and(|file| file.len() > limits.output);
    let stopped_for = first_overrun(&mut child, limits, || is_flooding() || is_unwanted())?;
    let clock_time = start.elapsed();
    let (status, usage) = child.finish()?;
    Ok(Run {
        limits,
        status: status.into(),
        overrun: usage.and_then(|usage| limits.overrun(usage)).or(stopped_for),
        usage,
        clock_time,
        stdout: Vec::new(),
        stderr: tap.finish(),
    })
}

fn first_overrun(
    child: &mut Child,
    limits: Limits,
    is_unwanted: impl Fn() -> bool,
) -> io::Result<Option<Overrun>> {
    let start = Instant::now();
    let mut family = Family::of(child.root());
    // Samples are counted, not the clock, so that a pause of the whole machine counts as one.
    let mut idle_time = Duration::ZERO;
    while !child.ends_within(SAMPLING_PERIOD)? && !is_unwanted() {
        let mut sample = family.sample();
        if cfg!(windows) {
            // No exact figure will confirm a sample there, and Wine's samples are wrong.
            sample.usage.cpu_time = start.elapsed();
        }
        if let Some(overrun) = limits.overrun(sample.usage) {
            return Ok(Some(overrun));
        }
        if sample.is_idle {
            idle_time += SAMPLING_PERIOD;
        }
        if idle_time > limits.idle_time() {
            return Ok(Some(Overrun::IdleTime));
        }
    }
    Ok(None)
}
