//! The workspace's own commands, run as `cargo xtask COMMAND`. Each has a module.

#[macro_use]
extern crate grid_commands;

mod bench;
mod bundle;
mod catalog;
mod dist;
mod new;
mod test_all;

use anyhow::Result;
use catalog::WorkspaceCatalog;
use clap::Parser;
use grid_judge::run::{self, supervisor};
use grid_workspace::Workspace;
use std::process::ExitCode;

/// Practise, judge, stress, test, scaffold, bundle and benchmark this workspace's problems
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    #[command(flatten)]
    Shared(Box<grid_commands::Command>),
    /// Run every test and check every bundle
    TestAll(test_all::Args),
    /// Create a problem's crate and fixture folder
    New(new::Args),
    /// Write a solution and the library as one file to submit
    Bundle(bundle::Args),
    /// Run the benchmarks and print tables of ratios
    Bench(bench::Args),
    /// Pack grid-course for people who have no Rust, as an archive and as a Python wheel
    Dist,
    #[command(hide = true, name = supervisor::COMMAND)]
    Supervise,
}

fn main() -> ExitCode {
    grid_commands::finish(dispatch(Command::parse()))
}

/// Returns whether nothing failed.
fn dispatch(command: Command) -> Result<bool> {
    run::remember_executable();
    match command {
        Command::Shared(command) => command.run(&WorkspaceCatalog::of(&Workspace::find()?)),
        Command::TestAll(args) => test_all::run(args),
        Command::New(args) => new::run(args),
        Command::Bundle(args) => bundle::run(args).map(|()| true),
        Command::Bench(args) => bench::run(args).map(|()| true),
        Command::Dist => dist::run().map(|()| true),
        Command::Supervise => supervisor::serve().map(|()| true),
    }
}
