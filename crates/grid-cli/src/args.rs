//! The command line that all problems share.

use crate::Program;
use crate::view::ViewArgs;
use clap::{Args, Command, FromArgMatches};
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

#[derive(Args, Default)]
pub struct NoFlags {}

/// Exits on bad usage, `--help` and `--version`.
pub fn parse<Flags: Args + Default>(program: Program) -> (Common, Flags) {
    // Building the parser takes longer than solving most grids.
    if std::env::args_os().len() <= 1 {
        return Default::default();
    }
    let matches = Common::augment_args(Flags::augment_args(Command::new(program.name)))
        .version(program.version)
        .about(program.title)
        .long_about(None)
        .after_help(program.help.trim_end())
        .get_matches();
    let common = Common::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    (common, Flags::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
}
