//! On Windows, a job object holds the processes of a solution.

use std::process::{ChildStderr, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use crate::limits::Usage;

/// A running solution. Dropping it kills it.
pub(super) struct Child(Box<dyn ChildWrapper>);

impl Child {
    pub(super) fn start(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub(super) fn take_stderr(&mut self) -> ChildStderr {
        self.0.stderr().take().expect("it is piped")
    }

    /// The process that all of the solution's descend from.
    pub(super) fn root(&self) -> u32 {
        self.0.id()
    }

    pub(super) fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        let start = Instant::now();
        while start.elapsed() < time {
            // The job's own `try_wait` would also wait for what the solution leaves running.
            if self.0.inner_mut().try_wait()?.is_some() {
                return Ok(true);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(false)
    }

    /// Stops the solution, unless it has ended. It waits for all of its processes, since their
    /// folder cannot be removed before they have gone.
    pub(super) fn finish(mut self) -> io::Result<(ExitStatus, Option<Usage>)> {
        self.0.start_kill()?;
        Ok((self.0.wait()?, None))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
    }
}

/// A shell sets no limits there.
pub(crate) mod ulimit {
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub(crate) fn lift(
        _: Option<std::time::Duration>,
        _: &[std::ffi::OsString],
    ) -> std::io::Result<()> {
        Ok(())
    }

    pub(crate) fn stack() -> Option<u64> {
        None
    }

    pub(crate) fn excuse(_: &crate::process::Run) -> Option<String> {
        None
    }
}
