//! A crash in Python or Java: the user's own line, and what went wrong on it.

use super::hint::{Hint, counted, place};
use super::probe::{Crash, Probe, Recursion, Task};
use crate::program::SourceFile;
use crate::run::Runner;
use crate::stress::{InputSize, Trial};
use anyhow::Result;
use grid_files::brief;

const SECONDS: f64 = 8.0;

pub fn hint(
    source: &SourceFile,
    probe: &Probe,
    runner: &mut Runner,
    failure: &Trial,
) -> Result<Option<Hint>> {
    let input = failure.case.text();
    let crash = probe.run(runner, &input, Task::Crash, SECONDS)?.crash;
    // A crash that only the probe brings about says nothing of the program.
    let Some(crash) = crash.filter(|crash| crash.line > 0 && failure.stderr.contains(&crash.kind))
    else {
        return Ok(None);
    };
    if let Some(recursion) = &crash.recursion {
        return Ok(Some(too_deep(source, recursion, failure)));
    }
    let Crash { line, kind, message, .. } = &crash;
    let message =
        if message.is_empty() { String::new() } else { format!(" ({})", brief(message, 1)) };
    let mut text = format!("{} crashes with {kind}{message}.", place(source, *line));
    if let Some(bad) = &crash.subscript {
        let is_literal = bad.index == bad.value.to_string();
        let index =
            if is_literal { "the index".to_owned() } else { format!("the index `{}`", bad.index) };
        text += &format!(
            " There `{}` has a length of {}, and {index} is {}.",
            bad.table, bad.size, bad.value
        );
    }
    let Some(number) = crash.input_line else {
        return Ok(Some(Hint::new(text).showing(source, &[*line])));
    };
    text += &match input.lines().nth(number - 1) {
        Some("") => format!(" It had just read line {number} of the input, which is blank."),
        Some(read) => {
            format!(" It had just read line {number} of the input, which is `{}`.", brief(read, 1))
        }
        None => format!(
            " It had read past the input's last line, which is line {}.",
            input.lines().count()
        ),
    };
    Ok(Some(Hint::new(text).showing(source, &[*line]).taught_in("languages")))
}

fn too_deep(source: &SourceFile, recursion: &Recursion, failure: &Trial) -> Hint {
    let Recursion { line, function, depth } = recursion;
    let opening = format!(
        "{function}() calls itself at {}, and was at least {} calls deep when it ran out of stack, on {}.",
        place(source, *line),
        counted(*depth),
        InputSize::of(&failure.case)
    );
    // Layers of state can make a right recursion some times deeper than the grid has cells.
    let is_circling = failure.case.sides().is_some() && *depth > 20 * failure.case.weight() as u64;
    let advice = match (is_circling, source.language.is_python()) {
        (true, _) => {
            "That is far more calls than there are cells, so it comes back to cells that it is \
             already in. Mark a cell before the call goes on from it."
        }
        (false, true) => {
            "Each step of the search is one call deeper, so a large open area or a long corridor \
             causes this. Search with a queue, which has no such limit, or raise Python's with \
             `sys.setrecursionlimit(10**6)`."
        }
        (false, false) => {
            "Each step of the search is one call deeper, so a large open area or a long corridor \
             causes this. Search with a queue, which needs no stack."
        }
    };
    Hint::new(format!("{opening} {advice}")).showing(source, &[*line]).taught_in("languages")
}
