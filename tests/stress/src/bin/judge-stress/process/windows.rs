//! On Windows, a job object holds the processes of a solution.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeWriter};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use super::advice;
use super::family::SAMPLING_PERIOD;
use crate::error::Error;
use crate::limits::Usage;

/// A running solution.
pub(super) struct Child(Box<dyn ChildWrapper>);

impl Child {
    pub(super) fn start(
        command: &[OsString],
        input: &Path,
        stdout: PipeWriter,
        stderr: PipeWriter,
    ) -> Result<Self, Error> {
        let program = Path::new(&command[0]);
        let mut solution = Command::new(program);
        solution.args(&command[1..]).stdin(File::open(input)?).stdout(stdout).stderr(stderr);
        let job = CommandWrap::from(solution).wrap(JobObject).spawn();
        job.map(Self).map_err(|cause| advice::cannot_start(program, cause))
    }

    /// The process that all of the solution's descend from.
    pub(super) fn id(&self) -> u32 {
        self.0.id()
    }

    pub(super) fn ends_soon(&mut self) -> io::Result<bool> {
        let start = Instant::now();
        while start.elapsed() < SAMPLING_PERIOD {
            // The job's own `try_wait` would also wait for what the solution leaves running.
            if self.0.inner_mut().try_wait()?.is_some() {
                return Ok(true);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(false)
    }

    /// Stops the solution, unless it has ended.
    pub(super) fn finish(mut self) -> Result<(ExitStatus, Option<Usage>), Error> {
        self.0.start_kill()?;
        Ok((self.0.inner_mut().wait()?, None))
    }
}
