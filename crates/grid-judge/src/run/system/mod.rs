//! What differs between operating systems. Linux has it all. Elsewhere, time and memory are known
//! only after a run, so a program that goes on is stopped by the wall clock.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "not_linux.rs")]
mod family;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "not_unix.rs")]
mod process;

pub use family::*;
pub use process::*;

/// What a program and its children have used so far.
#[derive(Default)]
pub struct Sample {
    pub time: std::time::Duration,
    pub bytes: u64,
}
