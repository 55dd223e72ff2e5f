//! Checking a problem's real binary against fixtures and against its oracle.

mod any_order;
mod binary;
mod fixtures;
mod mistake;
mod oracle;
mod route;
mod serve;
mod suite;

pub use any_order::any_order;
pub use binary::{Binary, Output};
pub use mistake::Mistake;
pub use oracle::{Attempt, Extreme, Oracle};
pub use route::Route;

fn run(trials: Vec<libtest_mimic::Trial>) -> std::process::ExitCode {
    let mut arguments = libtest_mimic::Arguments::from_args();
    arguments.logfile = arguments.logfile.or(std::env::var(crate::protocol::REPORT_FILE).ok());
    libtest_mimic::run(&arguments, trials).exit_code()
}
