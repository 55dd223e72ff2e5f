//! Ctrl-C as a request to stop, so that children are killed and temporary files removed.

use super::system;
use anyhow::{Result, anyhow, ensure};
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);
static SUPERVISORS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// From now on, Ctrl-C and `kill` only [`request`] a stop.
pub fn catch() -> Result<()> {
    static HANDLER: LazyLock<Result<(), ctrlc::Error>> =
        LazyLock::new(|| ctrlc::set_handler(request));
    HANDLER.as_ref().map(drop).map_err(|error| anyhow!("cannot catch Ctrl-C: {error}"))
}

pub fn request() {
    IS_REQUESTED.store(true, Ordering::SeqCst);
    SUPERVISORS
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .iter()
        .for_each(|&pid| system::ask_to_stop(pid));
}

/// Starts or ends the passing on of requests to a process.
pub fn forward_to(pid: u32, is_wanted: bool) {
    let mut supervisors = SUPERVISORS.lock().unwrap_or_else(PoisonError::into_inner);
    let _ = if is_wanted { supervisors.insert(pid) } else { supervisors.remove(&pid) };
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::SeqCst)
}

pub fn check() -> Result<()> {
    ensure!(!is_requested(), "interrupted");
    Ok(())
}
