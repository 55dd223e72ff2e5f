//! The workspace's own commands, run as `cargo xtask COMMAND`. Each has a module.

/// Prints a line. If nobody reads it any more, the work goes on, and the exit code stays true.
macro_rules! say {
    ($stream:ident, $($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::$stream(), $($text)*);
    }};
}

mod bench;
mod bundle;
mod course;
mod judge;
mod new;
mod stress;
mod table;
mod test_all;

use anyhow::Result;
use clap::Parser;
use grid_judge::run::{self, interrupt, supervisor};
use std::process::ExitCode;

/// Practise, judge, stress, test, scaffold, bundle and benchmark this workspace's problems
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// List the course in learning order, and what you have passed
    List,
    /// Print a problem's statement, and write a starter in your language
    #[command(alias = "practise")]
    Practice(course::Args),
    /// Run a program on a problem's cases, as a judge would
    Judge(judge::Args),
    /// Find a small input on which a program is wrong, and the reason
    Stress(stress::Args),
    /// Run every test and check every bundle
    TestAll(test_all::Args),
    /// Create a problem's crate and fixture folder
    New(new::Args),
    /// Write a solution and the library as one file to submit
    Bundle(bundle::Args),
    /// Run the benchmarks and print tables of ratios
    Bench(bench::Args),
    #[command(hide = true, name = supervisor::COMMAND)]
    Supervise,
}

fn main() -> ExitCode {
    let outcome = dispatch(Command::parse());
    if interrupt::is_requested() {
        return ExitCode::from(130);
    }
    match outcome.inspect_err(|error| say!(stderr, "error: {error:#}")) {
        Ok(true) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

/// Returns whether nothing failed.
fn dispatch(command: Command) -> Result<bool> {
    run::remember_executable();
    match command {
        Command::List => course::list().map(|()| true),
        Command::Practice(args) => course::practise(args).map(|()| true),
        Command::Judge(args) => judge::run(args),
        Command::Stress(args) => stress::run(args),
        Command::TestAll(args) => test_all::run(args),
        Command::New(args) => new::run(args),
        Command::Bundle(args) => bundle::run(args).map(|()| true),
        Command::Bench(args) => bench::run(args).map(|()| true),
        Command::Supervise => supervisor::serve().map(|()| true),
    }
}
