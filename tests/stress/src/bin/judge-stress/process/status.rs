//! How a process has ended.

use std::fmt;
use std::process::ExitStatus;

use serde::{Deserialize, Serialize};
use signal_hook::consts::SIGSEGV;
use signal_hook::low_level::signal_name;

// The exit codes of Windows for a segmentation fault.
const ACCESS_VIOLATION: u32 = 0xC000_0005;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// Unlike an [`ExitStatus`], it can be sent from one process to another.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Status {
    Exit(u32),
    Signal(i32),
}

impl Status {
    pub(crate) const SUCCESS: Self = Self::Exit(0);
    /// How a process ends if we stop it. On Unix that is by `SIGKILL`.
    pub(crate) const STOPPED: Self = if cfg!(windows) { Self::Exit(1) } else { Self::Signal(9) };

    pub(crate) fn is_segmentation_fault(self) -> bool {
        // A shell that has run the solution exits with 128 more than the signal.
        const IN_SHELL: u32 = 128 + SIGSEGV as u32;
        matches!(
            self,
            Self::Signal(SIGSEGV) | Self::Exit(IN_SHELL | ACCESS_VIOLATION | STACK_OVERFLOW)
        )
    }
}

impl From<ExitStatus> for Status {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Signal(signal);
        }
        Self::Exit(status.code().expect("no signal has ended it").cast_unsigned())
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            // These are the errors of Windows, which are known by their hexadecimal form.
            Self::Exit(code @ 0x8000_0000..) => write!(f, "exit status: {code:#x}"),
            Self::Exit(code) => write!(f, "exit status: {code}"),
            Self::Signal(signal) => match signal_name(signal) {
                Some(name) => write!(f, "signal: {signal} ({name})"),
                None => write!(f, "signal: {signal}"),
            },
        }
    }
}
