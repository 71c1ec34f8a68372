//! Puts off the signals that end a program, until child processes and temporary files are gone.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{ensure, Result};
use signal_hook::consts::signal::*;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const ENDING: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(not(unix))]
const ENDING: [i32; 2] = [SIGINT, SIGTERM];

/// The last such signal, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn defer() -> Result<()> {
    for signal in ENDING {
        flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
    }
    // A write past the limit on file size then fails like any other, and is cleaned up.
    #[cfg(unix)]
    flag::register(SIGXFSZ, Arc::default())?;
    Ok(())
}

/// An error once a signal has come.
pub fn check() -> Result<()> {
    ensure!(RECEIVED.load(Ordering::Relaxed) == 0, "interrupted");
    Ok(())
}

/// Ends the process by the signal that came, if one did. An exit code would not stop a shell's loop.
pub fn obey() {
    if let signal @ 1.. = RECEIVED.load(Ordering::Relaxed) {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
}
