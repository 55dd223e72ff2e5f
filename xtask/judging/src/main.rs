//! The commands of `cargo xtask` that need the judge.

#[macro_use]
extern crate grid_tool;

mod bench;
mod built;
mod catalog;
mod mutants;

use anyhow::Result;
use catalog::WorkspaceCatalog;
use clap::Parser;
use grid_judge::run::{self, supervisor};
use grid_tool::Cancel;
use grid_workspace::Workspace;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    #[command(flatten)]
    Shared(Box<grid_commands::Command>),
    /// Find the slips in a plain program that a problem's fixtures let pass
    Mutants(mutants::Args),
    /// Run the benchmarks and print tables of ratios
    Bench(bench::Args),
    #[command(hide = true, name = supervisor::COMMAND)]
    Supervise,
}

fn main() -> ExitCode {
    grid_tool::finish(dispatch(Command::parse()))
}

/// Returns whether nothing failed.
fn dispatch(command: Command) -> Result<bool> {
    run::remember_executable();
    match command {
        Command::Shared(command) => command.run(&WorkspaceCatalog::of(&Workspace::find()?)),
        Command::Mutants(args) => Cancel::on_signals(|cancel| mutants::run(args, cancel)),
        Command::Bench(args) => {
            Cancel::on_signals(|cancel| bench::run(args, cancel)).map(|()| true)
        }
        Command::Supervise => supervisor::serve().map(|()| true),
    }
}
