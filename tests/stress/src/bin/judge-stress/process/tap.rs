//! Collects a solution's standard error, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::process::ChildStderr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use std::{mem, thread};

/// How much is kept from the start, and again from the end.
pub(crate) const STDERR_KEPT: usize = 512 << 10;
/// A process that could not be killed may hold the pipe open, so the wait for its end is bounded.
const PATIENCE: Duration = Duration::from_secs(10);

/// Empties a pipe on a thread of its own, so that the solution never waits for room in it.
pub(super) struct Tap {
    kept: Shared,
    ended: mpsc::Receiver<()>,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Kept>>);

/// The two ends of a stream.
#[derive(Default)]
struct Kept {
    start: Vec<u8>,
    /// How many bytes stood between them.
    lost: u64,
    end: VecDeque<u8>,
}

impl Tap {
    pub(super) fn on(mut pipe: ChildStderr) -> io::Result<Self> {
        let (on_end, ended) = mpsc::channel();
        let mut kept = Shared::default();
        let tap = Self { kept: kept.clone(), ended };
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut pipe, &mut kept);
            on_end.send(())
        })?;
        Ok(tap)
    }

    /// Both ends, with a line between them if bytes were lost.
    pub(super) fn finish(self) -> Vec<u8> {
        let _ = self.ended.recv_timeout(PATIENCE);
        let kept = mem::take(&mut *self.kept.lock());
        let mut bytes = kept.start;
        if kept.lost > 0 {
            bytes.extend(format!("\n({} bytes are left out)\n", kept.lost).bytes());
        }
        bytes.extend(kept.end);
        bytes
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut kept = self.lock();
        let room = STDERR_KEPT - kept.start.len();
        let (for_start, for_end) = bytes.split_at(room.min(bytes.len()));
        kept.start.extend(for_start);
        kept.end.extend(for_end);
        let surplus = kept.end.len().saturating_sub(STDERR_KEPT);
        kept.end.drain(..surplus);
        kept.lost += surplus as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
