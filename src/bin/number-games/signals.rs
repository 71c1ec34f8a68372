//! Defers Ctrl-C and similar signals, so that the tool can first end its child processes and remove
//! its temporary files.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{ensure, Result};
use signal_hook::consts::signal::*;
use signal_hook::{flag, low_level};

/// The signals that would end the tool at once.
#[cfg(unix)]
const TERMINATING_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(not(unix))]
const TERMINATING_SIGNALS: [i32; 2] = [SIGINT, SIGTERM];

/// The number of the last such signal to arrive, or 0 if none has.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on, a terminating signal is only recorded. Long loops must call [`check`].
pub fn defer() -> Result<()> {
    for signal in TERMINATING_SIGNALS {
        #[cfg(unix)]
        if signal == SIGHUP && is_hangup_ignored() {
            continue;
        }
        flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
    }
    // SIGXFSZ would end the tool on a write past the limit on file size. With a handler that does
    // nothing, that write fails like any other, and is cleaned up.
    #[cfg(unix)]
    flag::register(SIGXFSZ, Arc::default())?;
    Ok(())
}

/// Whether the tool was started with SIGHUP ignored, as by `nohup`.
///
/// Asking the system takes unsafe code. But a child inherits the setting, so this starts a shell that
/// sends itself the signal, and sees whether it survives.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    shell.is_ok_and(|output| output.status.success())
}

/// Returns an error if a terminating signal has arrived.
pub fn check() -> Result<()> {
    ensure!(RECEIVED.load(Ordering::Relaxed) == 0, "interrupted");
    Ok(())
}

/// Ends the process by the signal that arrived, if one did. A shell stops its loop for a program
/// that was ended by Ctrl-C, but not for one that exits with a code.
pub fn reraise() {
    let signal = RECEIVED.load(Ordering::Relaxed);
    if signal != 0 {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
}
