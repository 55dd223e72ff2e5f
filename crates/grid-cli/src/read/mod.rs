//! From a file as people save it to the solution's answer.

mod likeness;
mod tidy;
mod title;
mod trailer;

use crate::{Solve, report};
use anyhow::{Context, Result, anyhow};
use grid_core::internal::Studio;
use grid_core::{Answer, ErrorKind, Input, InputError};
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;
use tidy::Tidy;
use title::{Top, WithoutTitles};

/// Solves `file`, or standard input, and notes on stderr what was skipped.
pub fn solve(
    file: Option<&Path>,
    is_strict: bool,
    studio: Option<&Studio>,
    solve: Solve,
) -> Result<Answer> {
    let unreadable = || match file {
        Some(path) => format!("cannot read {}", path.display()),
        None => "cannot read standard input".to_owned(),
    };
    let explain = |error: InputError| match error.kind() {
        ErrorKind::Unreadable => anyhow!(error).context(unreadable()),
        _ => anyhow!(error),
    };
    let (source, is_typed) = open(file).with_context(unreadable)?;
    let top = RefCell::new(Top::default());
    // The core's reads bypass a buffer this small, and so copy nothing.
    let mut input =
        Input::new(BufReader::with_capacity(1, WithoutTitles::new(Tidy::new(source), &top)));
    if is_strict {
        input = input.strict();
    }
    input.on_opening(|opening| top.borrow_mut().expect(opening));
    studio.inspect(|studio| studio.watch(&mut input));

    let solved = solve(&mut input).map_err(explain).and_then(|answer| {
        // At a terminal, a look past the last row would wait for Ctrl-D.
        let lines = if is_typed { 0 } else { trailer::MOST_LINES };
        let rest = input.rest(lines, trailer::longest(input.row_shape())).map_err(explain)?;
        trailer::check(&rest, &input, &answer)?;
        Ok((answer, rest.first().map(|&(line, _)| line)))
    });
    let top = top.borrow();
    // A promise is checked only once the grid has been read.
    let error = solved.as_ref().err().map(anyhow::Error::downcast_ref);
    let is_read = error.is_none_or(|error| error.is_some_and(InputError::is_broken_promise));
    if let Some(fault) = top.fault(input.row_shape(), is_read) {
        return Err(fault.into());
    }
    note_skipped(top.titles(), solved.as_ref().ok().and_then(|&(_, trailer)| trailer));
    Ok(solved?.0)
}

/// The text, and whether a person is typing it.
fn open(file: Option<&Path>) -> io::Result<(Box<dyn Read>, bool)> {
    let (source, is_typed): (Box<dyn Read>, bool) = match file.map(File::open).transpose()? {
        None => (Box::new(io::stdin().lock()), io::stdin().is_terminal()),
        Some(file) if file.is_terminal() => (Box::new(file), true),
        Some(file) => (Box::new(file), false),
    };
    Ok((if is_typed { source } else { Box::new(grid_files::decoded(source)?) }, is_typed))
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
