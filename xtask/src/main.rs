//! The workspace's own commands, run as `cargo xtask COMMAND`. Each has a module.

mod bench;
mod bundle;
mod cargo;
mod judge;
mod new;
mod oracle;
mod run;
mod stress;
mod table;
mod test_all;
mod workspace;

use anyhow::Result;
use clap::Parser;
use std::io::{self, Write};
use std::process::ExitCode;

/// Test, scaffold, bundle, judge, stress and benchmark this workspace's problems
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Run every test and check every bundle
    TestAll(test_all::Args),
    /// Create a problem's crate and fixture folder
    New(new::Args),
    /// Write a solution and the library as one file to submit
    Bundle(bundle::Args),
    /// Run a program on a problem's cases, as a judge would
    Judge(judge::Args),
    /// Find a small input on which a program is wrong
    Stress(stress::Args),
    /// Run the benchmarks and print a table of ratios
    Bench(bench::Args),
    #[command(hide = true)]
    Supervise,
}

fn main() -> ExitCode {
    let outcome = dispatch(Command::parse());
    if run::interrupt::is_requested() {
        return ExitCode::from(130);
    }
    outcome.unwrap_or_else(|error| {
        let is_closed_pipe = error
            .downcast_ref()
            .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe);
        if !is_closed_pipe {
            let _ = writeln!(io::stderr(), "error: {error:#}");
        }
        ExitCode::FAILURE
    })
}

fn dispatch(command: Command) -> Result<ExitCode> {
    run::remember_executable();
    match command {
        Command::TestAll(args) => test_all::run(args),
        Command::New(args) => new::run(args),
        Command::Bundle(args) => bundle::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Supervise => run::supervisor::serve(),
    }
}

fn exit_code(is_success: bool) -> ExitCode {
    if is_success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
