//! The commands of `cargo xtask` that need the bundler, and not the judge.

#[macro_use]
extern crate grid_tool;

mod bundle;
mod dist;
mod test_all;

use clap::Parser;
use grid_tool::Cancel;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Run every test and check every bundle
    TestAll(test_all::Args),
    /// Write a solution and the library as one file to submit
    Bundle(bundle::Args),
    /// Pack grid-course for people who have no Rust, as an archive and as a Python wheel
    Dist,
}

fn main() -> ExitCode {
    grid_tool::finish(Cancel::on_signals(|cancel| match Command::parse() {
        Command::TestAll(args) => test_all::run(args, cancel),
        Command::Bundle(args) => bundle::run(args).map(|()| true),
        Command::Dist => dist::run().map(|()| true),
    }))
}
