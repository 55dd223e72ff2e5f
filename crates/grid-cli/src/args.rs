//! The command line that all problems share.

use crate::Program;
use crate::view::ViewArgs;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use std::path::{Path, PathBuf};

#[derive(Args, Default)]
pub struct Common {
    /// The input; without it, or with -, standard input
    file: Option<PathBuf>,

    /// Refuse whatever the statement rules out: its ranges and its promises
    #[arg(long)]
    pub strict: bool,

    #[command(flatten)]
    pub view: ViewArgs,
}

impl Common {
    /// `None` stands for standard input.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }
}

/// Returns the common flags and, unless there are no arguments, all that matched.
/// Exits on bad usage, `--help` and `--version`.
pub fn parse(program: Program, add_flags: fn(Command) -> Command) -> (Common, Option<ArgMatches>) {
    // Building the parser takes longer than solving most grids.
    if std::env::args_os().len() <= 1 {
        return Default::default();
    }
    // Named here, so that help reads the same where the executable ends in `.exe`.
    let matches =
        Common::augment_args(add_flags(Command::new(program.name).bin_name(program.name)))
            .version(program.version)
            .about(program.title)
            .long_about(None)
            .after_help(program.help.trim_end())
            .get_matches();
    (Common::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()), Some(matches))
}
