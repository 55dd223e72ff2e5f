//! The workspace's own commands, run as `cargo xtask COMMAND`.

#[macro_use]
extern crate grid_util;

mod bench;
mod bundle;
mod course;
mod dist;
mod new;
mod table;
mod test_all;

use anyhow::Result;
use clap::Parser;
use grid_util::Cancel;
use std::process::ExitCode;

/// Scaffold, test, bundle, benchmark and judge this workspace's problems
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Create a problem's crate and fixture folder
    New(new::Args),
    /// Run every test and check every bundle
    TestAll(test_all::Args),
    /// Write a solution and the library as one file to submit
    Bundle(bundle::Args),
    /// Run the benchmarks and print tables of ratios
    Bench(bench::Args),
    /// Pack grid-course for people who have no Rust, as an archive and as a Python wheel
    Dist(dist::Args),
    #[command(flatten)]
    Forwarded(course::Forwarded),
}

fn main() -> ExitCode {
    if course::is_asked_for() {
        return course::forward().unwrap_or_else(|error| grid_util::finish(Err(error)));
    }
    grid_util::finish(Cancel::on_signals(|cancel| run(Command::parse(), cancel)))
}

/// Returns whether nothing failed.
fn run(command: Command, cancel: &Cancel) -> Result<bool> {
    match command {
        Command::New(args) => return new::run(args, cancel),
        Command::TestAll(args) => return test_all::run(args, cancel),
        Command::Bundle(args) => bundle::run(args)?,
        Command::Bench(args) => bench::run(args, cancel)?,
        Command::Dist(args) => dist::run(args)?,
        Command::Forwarded(_) => unreachable!("it has been forwarded"),
    }
    Ok(true)
}
