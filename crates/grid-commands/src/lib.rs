//! The commands that both `cargo xtask` and `grid-course` offer. Each has a module.
//!
//! Internal: only our own programs use it, and it may change in any release.

#![allow(missing_docs)]

/// Prints a line. If nobody reads it any more, the work goes on, and the exit code stays true.
#[macro_export]
macro_rules! say {
    ($stream:ident, $($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::$stream(), $($text)*);
    }};
}

mod catalog;
mod judge;
mod lesson;
mod markdown;
mod practice;
mod program_args;
mod report;
mod stress;
pub mod table;
pub mod watch;

pub use catalog::{Catalog, SolutionBuild};
pub use practice::{as_typed, has_passed};

use anyhow::Result;
use grid_judge::run::interrupt;
use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the course in learning order, and what you have passed
    List,
    /// Read the chapter that teaches a problem, and the problem's statement
    Lesson(lesson::LessonArgs),
    /// Show the next hint for a problem
    Hint(lesson::HintArgs),
    /// Show how a problem is solved, and a whole program in your language
    Solution(lesson::SolutionArgs),
    /// Print a problem's statement, and write a starter in your language
    #[command(alias = "practise")]
    Practice(practice::Args),
    /// Run a program on a problem's cases, as a judge would
    Judge(judge::Args),
    /// Find a small input on which a program fails, and the reason
    Stress(stress::Args),
}

impl Command {
    /// Returns whether nothing failed.
    pub fn run(self, catalog: &dyn Catalog) -> Result<bool> {
        match self {
            Self::List => practice::list(catalog).map(|()| true),
            Self::Lesson(args) => lesson::lesson(catalog, args).map(|()| true),
            Self::Hint(args) => lesson::hint(catalog, args).map(|()| true),
            Self::Solution(args) => lesson::solution(catalog, args).map(|()| true),
            Self::Practice(args) => practice::run(catalog, args).map(|()| true),
            Self::Judge(args) => judge::run(catalog, args),
            Self::Stress(args) => stress::run(catalog, args),
        }
    }
}

/// Prints the error if there is one, and returns the exit code.
pub fn finish(outcome: Result<bool>) -> ExitCode {
    if interrupt::is_requested() {
        return ExitCode::from(130);
    }
    match outcome.inspect_err(|error| say!(stderr, "error: {error:#}")) {
        Ok(true) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}
