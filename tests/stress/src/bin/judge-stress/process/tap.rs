//! Collects what a solution prints, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, PipeWriter, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use std::{mem, thread};

/// Empties a pipe on a thread of its own, so that the solution never waits for room in it.
pub(super) struct Tap {
    kept: Arc<Mutex<Kept>>,
    ended: mpsc::Receiver<()>,
}

/// The two ends of a stream.
#[derive(Default)]
pub(super) struct Kept {
    pub(super) start: Vec<u8>,
    /// How many bytes stood between them.
    pub(super) lost: u64,
    end: VecDeque<u8>,
}

impl Tap {
    /// A tap that keeps so many of the first and of the last bytes, and the pipe that feeds it.
    pub(super) fn keeping(first: usize, last: usize) -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let (sender, ended) = mpsc::channel();
        let tap = Self { kept: Arc::default(), ended };
        let kept = Arc::clone(&tap.kept);
        thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            loop {
                match reader.read(&mut chunk) {
                    Ok(len @ 1..) => lock(&kept).add(&chunk[..len], first, last),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => break drop(sender),
                }
            }
        })?;
        Ok((tap, writer))
    }

    pub(super) fn has_lost_bytes(&self) -> bool {
        lock(&self.kept).lost > 0
    }

    /// It does not wait for ever, since a process that could not be killed may hold the pipe open.
    pub(super) fn finish(self) -> Kept {
        let _ = self.ended.recv_timeout(Duration::from_secs(1));
        mem::take(&mut lock(&self.kept))
    }
}

impl Kept {
    fn add(&mut self, bytes: &[u8], first: usize, last: usize) {
        let room = first - self.start.len();
        let (for_start, for_end) = bytes.split_at(room.min(bytes.len()));
        self.start.extend(for_start);
        self.end.extend(for_end);
        let surplus = self.end.len().saturating_sub(last);
        self.end.drain(..surplus);
        self.lost += surplus as u64;
    }

    /// Both ends, with a line between them if bytes were lost.
    pub(super) fn joined(self) -> Vec<u8> {
        let mut bytes = self.start;
        if self.lost > 0 {
            bytes.extend(format!("\n({} bytes are left out)\n", self.lost).bytes());
        }
        bytes.extend(self.end);
        bytes
    }
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}
