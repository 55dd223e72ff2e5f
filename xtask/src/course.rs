//! Forwarding to `grid-course`, which judges the checkout's crates.

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use grid_problem::cargo::forget_own_package;
use grid_util::harness::IN_CHECKOUT;
use grid_util::tool;
use std::env;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

/// These are here for `--help`. Their arguments are `grid-course`'s to parse.
#[derive(Subcommand)]
pub enum Forwarded {
    /// List the course in learning order, and what you have passed
    List,
    /// Read the chapter that teaches a problem, and the problem's statement
    Lesson,
    /// Show the next hint for a problem
    Hint,
    /// Show how a problem is solved, and a whole program in your language
    Solution,
    /// Print a problem's statement, and write a starter in your language
    Practice,
    /// Run a program on a problem's cases, as a judge would
    Judge,
    /// Run your program on an input of your own, and show what it prints
    Run,
    /// Find a small input on which a program fails, and the reason
    Stress,
    /// Find the slips in a plain program that a problem's fixtures let pass
    Mutants,
    /// Count the programs of a corpus that get a hint at their fault
    Score,
}

pub fn is_asked_for() -> bool {
    let name = env::args_os().skip(1).find(|word| word != "help").unwrap_or_default();
    Forwarded::has_subcommand(&name.to_string_lossy())
}

/// `grid-course` for the checkout, built if need be.
pub fn command() -> Result<Command> {
    let mut command = Command::new(build()?);
    command.env(IN_CHECKOUT, "1");
    Ok(command)
}

/// With no problem linked in, an edit of a solution does not build it again.
fn build() -> Result<PathBuf> {
    let own = env::current_exe().context("cannot find xtask's own executable")?;
    let target = own.ancestors().nth(2).context("xtask is not in a target folder")?;
    let mut cargo = tool("CARGO", "cargo");
    forget_own_package(&mut cargo);
    cargo.args(["build", "--package", "grid-course", "--no-default-features"]);
    cargo.args(["--profile", "tools", "--target-dir"]).arg(target);
    cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stdin(Stdio::null()).stderr(Stdio::piped());
    let mut build = cargo.spawn().context("cannot run cargo")?;
    // A long build shows its progress, and one that has nothing to do shows nothing.
    for line in BufReader::new(build.stderr.take().context("no stderr")?).lines() {
        let line = line?;
        if !line.contains("Finished") && !line.contains("Blocking") {
            say!(stderr, "{line}");
        }
    }
    ensure!(build.wait()?.success(), "cannot build grid-course");
    Ok(target.join("tools/grid-course").with_extension(env::consts::EXE_EXTENSION))
}

#[cfg(unix)]
pub fn forward() -> Result<ExitCode> {
    use std::os::unix::process::CommandExt;
    Err(command()?.args(env::args_os().skip(1)).exec().into())
}

/// Ctrl-C reaches `grid-course` too, which is waited for while it cleans up.
#[cfg(not(unix))]
pub fn forward() -> Result<ExitCode> {
    let mut command = command()?;
    command.args(env::args_os().skip(1));
    let status = grid_util::Cancel::on_signals(|_| Ok(command.status()?))?;
    Ok(ExitCode::from(status.code().unwrap_or(1) as u8))
}
