//! Runs a solution once, whatever it does, and judges the result.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use judge_stress::{Answer, Problem};
use politics_core::CheckError;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::Failure;

/// Set by Ctrl-C. The solution has a process group of its own, so the signal does not reach it.
pub(crate) static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

const STDERR_KEPT: usize = 4096;

pub(crate) struct Solution {
    pub(crate) problem: Problem,
    /// The program and its arguments.
    pub(crate) command: Vec<OsString>,
    pub(crate) time_limit: Duration,
}

/// How a solution fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    WrongAnswer,
    Crash(ExitStatus),
    TooSlow,
    TooMuchOutput,
}

/// One run of a solution.
pub(crate) struct Trial {
    pub(crate) input: Vec<u8>,
    pub(crate) answer: Answer,
    pub(crate) stdout: Vec<u8>,
    pub(crate) end_of_stderr: Vec<u8>,
    pub(crate) time: Duration,
    pub(crate) fault: Option<Fault>,
    pub(crate) first_wrong_word: Option<String>,
}

impl Solution {
    pub(crate) fn run(&self, input: Vec<u8>, answer: Answer) -> Result<Trial, Failure> {
        let most_output = 2 * answer.output.len() + (1 << 20);
        // Judges give a file too, and some solutions map it. This one has no name to leave behind.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(&input)?;
        stdin.rewind()?;

        let (mut group, start) = (self.start(stdin.into())?, Instant::now());
        let stdout = Tap::new(group.0.stdout().take(), move |bytes| bytes.len() <= most_output)?;
        let stderr = Tap::new(group.0.stderr().take(), |bytes| {
            bytes.drain(..bytes.len().saturating_sub(STDERR_KEPT));
            true
        })?;
        let (status, time) = loop {
            let (status, time) = (group.0.try_wait()?, start.elapsed());
            if IS_INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Failure::Interrupted);
            }
            if status.is_some() || time > self.time_limit || stdout.bytes().len() > most_output {
                break (status, time);
            }
            thread::sleep((time / 20).clamp(Duration::from_micros(100), Duration::from_millis(10)));
        };
        drop(group);

        let (stdout, end_of_stderr) = (stdout.finish(), stderr.finish());
        let first_wrong_word = self.first_wrong_word(&input, &stdout)?;
        let fault = match status {
            _ if stdout.len() > most_output => Some(Fault::TooMuchOutput),
            Some(status) if !status.success() => Some(Fault::Crash(status)),
            _ if time > self.time_limit => Some(Fault::TooSlow),
            _ => first_wrong_word.is_some().then_some(Fault::WrongAnswer),
        };
        Ok(Trial { input, answer, stdout, end_of_stderr, time, fault, first_wrong_word })
    }

    fn start(&self, stdin: Stdio) -> Result<Group, Failure> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group).map_err(Failure::at("cannot start", &self.command[0]))
    }

    fn first_wrong_word(&self, input: &[u8], output: &[u8]) -> io::Result<Option<String>> {
        // `check` lets this pass, since a shell may have added it. Here there is no shell.
        if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = output {
            return Ok(Some("line 1, column 1: the output starts with a byte order mark".into()));
        }
        match self.problem.check(input, output) {
            Ok(()) => Ok(None),
            Err(CheckError::Wrong(error)) => Ok(Some(error.to_string())),
            Err(other) => Err(io::Error::other(other)),
        }
    }
}

/// A solution and all the processes that it has started. None of them outlives this.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // It fails if they have all ended. The second is for a leader that has left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

/// Empties a pipe on a thread of its own, so that the solution never waits for room in it.
struct Tap {
    bytes: Arc<Mutex<Vec<u8>>>,
    ended: mpsc::Receiver<()>,
}

impl Tap {
    /// After each read, `wants_more` gets the bytes so far, and may drop some.
    fn new(
        pipe: Option<impl Read + Send + 'static>,
        wants_more: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
    ) -> io::Result<Self> {
        let (mut pipe, (sender, ended)) = (pipe.ok_or(io::ErrorKind::BrokenPipe)?, mpsc::channel());
        let tap = Self { bytes: Arc::default(), ended };
        let (bytes, mut chunk) = (Arc::clone(&tap.bytes), vec![0; 1 << 16]);
        thread::Builder::new().spawn(move || {
            while let Ok(len @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend_from_slice(&chunk[..len]);
                if !wants_more(&mut bytes) {
                    break;
                }
            }
            drop(sender);
        })?;
        Ok(tap)
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It does not wait for ever, since a process that has left the group may hold the pipe open.
    fn finish(self) -> Vec<u8> {
        let _ = self.ended.recv_timeout(Duration::from_secs(1));
        std::mem::take(&mut self.bytes())
    }
}
