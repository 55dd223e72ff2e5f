//! Checking a problem's real binary against fixtures and against its oracle.

// Without the harness, the parts of an oracle that only its tests use are left idle.
#![cfg_attr(not(feature = "harness"), allow(dead_code))]

#[cfg(feature = "harness")]
mod binary;
#[cfg(feature = "harness")]
mod fixtures;
mod mistake;
mod oracle;
mod route;
mod serve;
#[cfg(feature = "harness")]
mod suite;

#[cfg(feature = "harness")]
pub use binary::{Binary, Output};
pub use mistake::Mistake;
pub use oracle::{Attempt, Extreme, Oracle};
pub use route::Route;

#[cfg(feature = "harness")]
fn run(trials: Vec<libtest_mimic::Trial>) -> std::process::ExitCode {
    let mut arguments = libtest_mimic::Arguments::from_args();
    arguments.logfile = arguments.logfile.or(std::env::var(crate::protocol::REPORT_FILE).ok());
    libtest_mimic::run(&arguments, trials).exit_code()
}
