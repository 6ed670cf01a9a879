//! Ctrl-C, and the other signals that end a search.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, those signals only make [`has_come`] true.
pub(crate) fn catch() -> io::Result<()> {
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&HAS_COME))?;
    }
    // A write beyond `ulimit -f` then fails, as on a full disk.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    #[cfg(unix)]
    if hang_up_is_fatal() {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&HAS_COME))?;
    }
    Ok(())
}

pub(crate) fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

/// It is not under `nohup`. Safe Rust cannot ask whether a signal is ignored, but a child inherits
/// that, so a child tries it out.
#[cfg(unix)]
fn hang_up_is_fatal() -> bool {
    let trial = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    trial.is_ok_and(|status| !status.success())
}
