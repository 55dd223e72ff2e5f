//! Asking work to stop, so that it can still kill its children and remove its temporary files.

use anyhow::{Context, Result};

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

/// A token that some work looks at now and then. Its clones are the same token.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

/// The error of work that has been cancelled.
#[derive(Debug)]
pub struct Cancelled;

impl Cancel {
    /// How often a wait looks at its token.
    pub const POLL: Duration = Duration::from_millis(50);

    /// Runs `work` with a token that Ctrl-C, `kill` and a closed terminal cancel.
    pub fn on_signals<T>(work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let cancel = Self::default();
        catch_signals(cancel.clone()).context("cannot catch Ctrl-C")?;
        let outcome = work(&cancel);
        // Ctrl-C also ends a compiler, whose failure is then no news.
        cancel.check().and(outcome)
    }

    pub fn request(&self) {
        self.0.store(true, SeqCst);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(SeqCst)
    }

    pub fn check(&self) -> Result<()> {
        if self.is_requested() { Err(Cancelled.into()) } else { Ok(()) }
    }
}

#[cfg(windows)]
fn catch_signals(cancel: Cancel) -> Result<()> {
    Ok(ctrlc::set_handler(move || cancel.request())?)
}

#[cfg(unix)]
fn catch_signals(cancel: Cancel) -> Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up_unless_ignored()) {
        signal_hook::flag::register(signal, cancel.0.clone())?;
    }
    Ok(())
}

/// The signal of a closed terminal, unless `nohup` has had it ignored. Only Linux tells that.
#[cfg(unix)]
fn hang_up_unless_ignored() -> Option<i32> {
    const SIGHUP: i32 = 1;
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    (u64::from_str_radix(ignored.trim(), 16).ok()? >> (SIGHUP - 1) & 1 == 0).then_some(SIGHUP)
}

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cancelled")
    }
}

impl std::error::Error for Cancelled {}
