//! Keeps the limits of the user's shell, which every run inherits, from deciding a verdict.

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use judge_stress::{MEMORY_GUARD, Memory};
use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit, setrlimit};
use signal_hook::consts::SIGABRT;

use super::{Run, Status};
use crate::limits::{BUILD_LIMITS, Overrun};
use crate::pattern::Pattern;

/// The judges bound a native program's stack only by its memory. We give no more than this, since an
/// endless recursion must fill it in time: 1,024 MB took up to 2.8 s on a busy machine, which is Too
/// slow, and then the report has no line.
const STACK: Memory = Memory::megabytes(512);

/// Dumping a core can take so long that a crash looks like a time-out. Where Linux sends dumps to a
/// pipe it ignores a limit of 0, but 1 stops them all.
const NO_CORE_DUMP: u64 = if cfg!(target_os = "linux") { 1 } else { 0 };

// What this program needs for its own tests and files.
const OWN_MEMORY: Memory = Memory::megabytes(512);
const OWN_FILE_SIZE: Memory = Memory::megabytes(64);
/// Runtimes reserve several times the memory that they use.
const AMPLE_MEMORY: Memory = Memory::megabytes(16_384);
/// The most that macOS gives is a little under 64 MB, and a crash must get its verdict there too.
const AMPLE_STACK: Memory = Memory::megabytes(63);

/// What programs say when the system refuses them memory, or room for a thread or a library.
const LACK_OF_MEMORY: Pattern = Pattern(concat!(
    "(?i)out ?of ?memory|MemoryError|bad_alloc|insufficient memory|memory exhausted|",
    r"allocation (of \d+ bytes )?failed|Resource temporarily unavailable|",
    "(not|n't|failed to|unable to) (allocate|reserve|map|start new thread)"
));
const LACK_OF_STACK: Pattern = Pattern("stack.overflow");

/// Lifts each limit as far as it may. Fails if one is left that would stop this program too.
pub(crate) fn lift(time_limit: Option<Duration>, command: &[OsString]) -> io::Result<()> {
    set(Resource::RLIMIT_STACK, stack_for(command));
    set(Resource::RLIMIT_CORE, NO_CORE_DUMP);
    let cpu_time = time_limit.unwrap_or_default().max(BUILD_LIMITS.cpu_time);
    for (resource, flag, least) in [
        (Resource::RLIMIT_CPU, 't', cpu_time.as_secs().saturating_add(1)),
        (Resource::RLIMIT_FSIZE, 'f', OWN_FILE_SIZE.0),
        (Resource::RLIMIT_AS, 'v', OWN_MEMORY.0),
        (Resource::RLIMIT_DATA, 'd', OWN_MEMORY.0),
    ] {
        set(resource, u64::MAX);
        if is_below(resource, least) {
            return Err(io::Error::other(too_low(flag)));
        }
    }
    Ok(())
}

/// Ruby 3.3 may fill all of a limited stack at its start, but none of an unlimited one. It bounds a
/// recursion by itself.
fn stack_for(command: &[OsString]) -> u64 {
    let is_ruby = command.iter().any(|word| word.as_encoded_bytes().ends_with(b".rb"));
    let is_limited = getrlimit(Resource::RLIMIT_STACK).is_ok_and(|(_, most)| most < RLIM_INFINITY);
    if is_ruby && !is_limited { RLIM_INFINITY } else { STACK.0 }
}

/// The stack that each run gets, in the kilobytes of `ulimit -s`.
pub(crate) fn stack() -> Option<u64> {
    getrlimit(Resource::RLIMIT_STACK).ok().map(|(current, _)| current >> 10)
}

/// Names a limit that is left, if a failed `run` shows a lack of what it limits.
pub(crate) fn excuse(run: &Run) -> Option<String> {
    if run.overrun.is_some_and(|overrun| overrun != Overrun::IdleTime) {
        return None;
    }
    // That is all that shows of a full stack, or of a failed allocation that nobody has checked.
    let has_faulted = run.status.is_segmentation_fault();
    // If a thread cannot start, Node waits for it without end, or aborts without a word.
    let may_lack_thread = run.overrun == Some(Overrun::IdleTime)
        || run.status == Status::Signal(SIGABRT) && run.stderr.is_empty();
    let lacks_memory = |resource| {
        is_below(resource, AMPLE_MEMORY.0) && LACK_OF_MEMORY.is_in(&run.both_streams())
            || may_lack_thread && is_below(resource, room_for_threads())
            || has_faulted && is_below(resource, run.limits.memory.max(MEMORY_GUARD).0)
    };
    let lacks_stack = is_below(Resource::RLIMIT_STACK, AMPLE_STACK.0)
        && (has_faulted || LACK_OF_STACK.is_in(&run.stderr));
    let suspects = [
        lacks_memory(Resource::RLIMIT_AS).then_some('v'),
        lacks_memory(Resource::RLIMIT_DATA).then_some('d'),
        lacks_stack.then_some('s'),
    ];
    suspects.into_iter().flatten().next().map(too_low)
}

/// Each thread reserves a whole stack. Node starts several, and needs about 1 GB beside them.
fn room_for_threads() -> u64 {
    let stack = stack().map_or(STACK.0, |kilobytes| STACK.0.min(kilobytes << 10));
    (10 * stack).max(MEMORY_GUARD.0)
}

fn too_low(flag: char) -> String {
    format!("`ulimit -{flag}` is too low for a fair verdict, so use a shell that has not set it")
}

/// Some emulators refuse this, and a run can do without it.
fn set(resource: Resource, wanted: u64) {
    let _ = getrlimit(resource).and_then(|(_, most)| setrlimit(resource, wanted.min(most), most));
}

fn is_below(resource: Resource, least: u64) -> bool {
    getrlimit(resource).is_ok_and(|(current, _)| current < least)
}
