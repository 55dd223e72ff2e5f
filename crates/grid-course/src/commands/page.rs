//! `page`: the live page for one verdict, with no loop behind it.

use super::{judge, pasted, run};
use crate::page::Page;
use crate::session::Session;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The problem: its name, its number, or its place in `list`
    name: String,
    /// Replay your search on this input [default: the smallest that it fails, or else a sample]
    file: Option<PathBuf>,
}

pub fn run(session: &Session, args: Args) -> Result<bool> {
    let (problem, page) = (session.course.problem(&args.name)?, Page::of(session.course)?);
    let own = run::Args::for_problem(args.name);
    let input = args.file.as_ref().map(|file| pasted::read_input(Some(file))).transpose()?;
    let mut summary = match &input {
        Some(input) => run::summarise(session, &own, input),
        None => judge::summarise(session, own.name.clone(), None),
    };
    session.cancel.check()?;
    if summary.playback.is_none() && summary.error.is_none() {
        let input = summary.small_failure().map(String::into_bytes).or(input);
        summary.playback = run::playback(session, &own, input.as_deref())?;
    }
    page.show(problem, Some(&summary), false)?;
    session.screen.say(&page.open());
    Ok(summary.has_passed)
}
