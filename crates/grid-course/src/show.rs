//! `show`: the right search on an input, drawn by the problem's own solution.

use crate::course::Course;
use anyhow::{Context, Result};
use grid_commands::Catalog;
use grid_files::text_of;
use grid_words::{Locale, translated_lines};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};

#[derive(clap::Args)]
pub struct Args {
    /// The problem: its name, its number, or its place in `list`
    name: String,

    /// The input, or - for standard input [default: the problem's first sample]
    file: Option<PathBuf>,

    /// Save it as FILE.html, a page to step through, or as FILE.svg or FILE.png
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,

    /// Show only what is found up to this distance
    #[arg(long, value_name = "N")]
    until: Option<u64>,

    /// Show only this one of several tests, counted from 1
    #[arg(long, value_name = "N")]
    test: Option<u64>,
}

/// Returns whether the input could be read.
pub fn run(course: &Course, args: Args) -> Result<bool> {
    let problem = course.problem(&args.name)?;
    let mut command = problem.solution()?.command(Path::new("."));
    match &args.picture {
        Some(file) => command.arg("--picture").arg(std::path::absolute(file)?),
        None => command.arg("--show"),
    };
    command.args(args.until.map(|distance| format!("--until={distance}")));
    command.args(args.test.map(|test| format!("--test={test}")));
    // The solution writes English, and so in another language its text passes through here.
    if Locale::current() != Locale::English {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command.envs(grid_commands::width().map(|width| ("COLUMNS", width.to_string())));
    }
    let child = match &args.file {
        Some(file) => command.arg("--").arg(file).spawn()?,
        None => {
            let sample = problem.first_sample().with_context(|| words!("no-sample"))?.input;
            say!(stdout, "{}\n{sample}\n{}", words!("the-input"), words!("the-answer"));
            let mut child = command.stdin(Stdio::piped()).spawn()?;
            child.stdin.take().context("no stdin")?.write_all(sample.as_bytes())?;
            child
        }
    };
    let Output { status, stdout, stderr } = child.wait_with_output()?;
    translated_lines(&text_of(&stdout)).lines().for_each(|line| say!(stdout, "{line}"));
    translated_lines(&text_of(&stderr)).lines().for_each(|line| say!(stderr, "{line}"));
    if let Some(file) = args.picture.filter(|_| status.success()) {
        say!(stderr, "{}", words!("saved-for-a-browser", file = file.display().to_string()));
    }
    Ok(status.success())
}
