//! From a file as people save it to the solution's answer.

mod decode;
mod title;

use crate::{Solve, report};
use anyhow::{Context, Result, anyhow};
use grid_core::{Answer, ErrorKind, Input, InputError};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use title::Top;

/// Solves `file`, or standard input, and notes on stderr what was skipped.
pub fn solve(file: Option<&Path>, is_strict: bool, solve: Solve) -> Result<Answer> {
    let unreadable = || match file {
        Some(path) => format!("cannot read {}", path.display()),
        None => "cannot read standard input".to_owned(),
    };
    let (source, is_typed) = open(file).with_context(unreadable)?;
    let mut text = decode::decoded(source).with_context(unreadable)?;
    let top = Top::read(&mut text, solve).with_context(unreadable)?;

    let input = Input::new(top.without_titles().chain(text));
    let mut input = if is_strict { input.strict() } else { input };
    // At a terminal, a look past the last row would wait for Ctrl-D.
    let solved = solve(&mut input)
        .and_then(|answer| Ok((answer, if is_typed { None } else { input.finish()? })));

    let explain = |error: InputError| match error.kind() {
        ErrorKind::Unreadable => anyhow!(error).context(unreadable()),
        _ => anyhow!(error),
    };
    let (answer, trailer) = match solved {
        Ok(solved) => solved,
        Err(error) => {
            let broken_header = top.broken_header(&error);
            if broken_header.is_none() {
                note_skipped(top.titles(), None);
            }
            return Err(explain(broken_header.unwrap_or(error)));
        }
    };
    note_skipped(top.titles(), trailer);
    Ok(answer)
}

/// The bytes, and whether a person is typing them.
fn open(file: Option<&Path>) -> io::Result<(Box<dyn Read>, bool)> {
    let Some(path) = file else {
        return Ok((Box::new(io::stdin().lock()), io::stdin().is_terminal()));
    };
    let file = File::open(path)?;
    let is_typed = file.is_terminal();
    Ok((Box::new(file), is_typed))
}

fn note_skipped(titles: Option<(usize, usize)>, trailer: Option<usize>) {
    let above = titles.map(|lines| match lines {
        (first, last) if first == last => format!("a title on line {first}"),
        (first, last) => format!("a title on lines {first} to {last}"),
    });
    let below = trailer.map(|line| format!("the text after the input, from line {line} on"));
    let skipped: Vec<String> = above.into_iter().chain(below).collect();
    if !skipped.is_empty() {
        report::note(&format!("skipped {}", skipped.join(", and ")));
    }
}
