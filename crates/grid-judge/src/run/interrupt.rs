//! Ctrl-C as a request to stop, so that children are killed and temporary files removed.

use super::system;
use anyhow::{Context, Result, ensure};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

/// How often a wait looks for a request.
pub const POLL: Duration = Duration::from_millis(50);

static IS_REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C and `kill` only [`request`] a stop.
pub fn catch() -> Result<()> {
    static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
    if !IS_CAUGHT.swap(true, Ordering::SeqCst) {
        let signals = [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM];
        for signal in signals.into_iter().chain(system::heeded_hang_up()) {
            signal_hook::flag::register(signal, IS_REQUESTED.clone())
                .context("cannot catch Ctrl-C")?;
        }
    }
    Ok(())
}

pub fn request() {
    IS_REQUESTED.store(true, Ordering::SeqCst);
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::SeqCst)
}

pub fn check() -> Result<()> {
    ensure!(!is_requested(), "interrupted");
    Ok(())
}
