//! The front end of every problem's binary: arguments, decoding, error display and drawing.
//!
//! A problem's `main.rs` is one call, `grid_cli::program!().run(solve)`. None of this crate goes
//! into a bundle, so this is where comfort lives.

mod args;
mod read;
mod report;
mod view;

use anyhow::Result;
use args::{Common, NoFlags};
use grid_core::{Answer, Input, InputError};
use std::io::{self, Write};
use std::process::ExitCode;

/// The [`Program`] of the calling crate, from its manifest and the `help.txt` beside the caller.
#[macro_export]
macro_rules! program {
    () => {
        $crate::Program::new(
            env!("CARGO_PKG_NAME"),
            env!("CARGO_PKG_VERSION"),
            env!("CARGO_PKG_DESCRIPTION"),
            include_str!("help.txt"),
        )
    };
}

/// A problem's binary. It exits with 0 after an answer, 1 for bad input and 2 for bad usage.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    name: &'static str,
    version: &'static str,
    title: &'static str,
    help: &'static str,
}

impl Program {
    /// `help` ends `--help`, and should give the input's format and an example.
    pub fn new(
        name: &'static str,
        version: &'static str,
        title: &'static str,
        help: &'static str,
    ) -> Self {
        Self { name, version, title, help }
    }

    /// Reads the arguments and the input, and prints what `solve` answers.
    ///
    /// `solve` may first be tried on single lines from the top of the input, to tell a title from
    /// a header, so it should have no side effects.
    pub fn run(self, solve: impl Fn(&mut Input) -> Result<Answer, InputError>) -> ExitCode {
        self.run_with(|input, NoFlags {}| solve(input))
    }

    /// As [`run`](Self::run), for a problem with flags of its own. Their default must be what an
    /// empty command line means.
    pub fn run_with<Flags: clap::Args + Default>(
        self,
        solve: impl Fn(&mut Input, &Flags) -> Result<Answer, InputError>,
    ) -> ExitCode {
        let (common, flags) = args::parse::<Flags>(self);
        match answer(&common, &|input| solve(input, &flags)) {
            Err(error) if !is_closed_pipe(&error) => {
                report::error(&error);
                ExitCode::FAILURE
            }
            _ => ExitCode::SUCCESS,
        }
    }
}

type Solve<'a> = &'a dyn Fn(&mut Input) -> Result<Answer, InputError>;

fn answer(args: &Common, solve: Solve) -> Result<()> {
    let answer = read::solve(args.file(), args.strict, solve)?;
    if args.view.is_wanted() {
        return view::present(answer, &args.view, args.file());
    }
    Ok(io::stdout().write_all(format!("{answer}\n").as_bytes())?)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
