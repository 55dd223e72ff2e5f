//! The workspace's own commands, run as `cargo xtask COMMAND`.
//!
//! Only `new` is in this program, so that it is soon built. Each other command is in one of two
//! helper programs, which is built when it is first needed.

#[macro_use]
extern crate grid_tool;

mod helper;
mod new;

use clap::{CommandFactory, FromArgMatches, Parser};
use grid_tool::Cancel;
use helper::HELPERS;
use std::env;
use std::process::ExitCode;

/// Practise, judge, stress, test, scaffold, bundle and benchmark this workspace's problems
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Create a problem's crate and fixture folder
    New(new::Args),
}

fn main() -> ExitCode {
    let name = env::args_os().skip(1).find(|word| word != "help").unwrap_or_default();
    if let Some(helper) =
        HELPERS.iter().find(|helper| helper.commands.iter().any(|(own, _)| name == *own))
    {
        return helper.run().unwrap_or_else(|error| grid_tool::finish(Err(error)));
    }
    let others = HELPERS.iter().flat_map(|helper| helper.commands);
    let others = others.map(|&(name, about)| clap::Command::new(name).about(about));
    let matches = Command::command().subcommands(others).get_matches();
    let Command::New(args) =
        Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    grid_tool::finish(Cancel::on_signals(|cancel| new::run(args, cancel)))
}
