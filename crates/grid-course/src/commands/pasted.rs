//! An input of the learner's own, which may have been pasted with more around it.

use crate::screen::{Screen, Terminal};
use anyhow::{Context, Result, anyhow, ensure};
use grid_judge::cases::{Known, with_our_answer};
use grid_judge::problem::Problem;
use grid_judge::test_case::TestCase;
use grid_judge::worker::Worker;
use grid_util::as_typed;
use itertools::Itertools;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

/// No legal input of any problem is half as large.
const MAX_MEGABYTES: u64 = 16;
const MAX_TITLE_LINES: usize = 10;

pub fn read_input(file: Option<&PathBuf>) -> Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), MAX_MEGABYTES << 20);
    if let Some(file) = file {
        File::open(file)
            .and_then(|opened| opened.take(most + 1).read_to_end(&mut bytes))
            .with_context(|| tr!("cannot-read", file = as_typed(file)))?;
    } else {
        if io::stdin().is_terminal() {
            Terminal.remark(&tr!("type-your-input", is_windows = cfg!(windows)));
        }
        io::stdin().take(most + 1).read_to_end(&mut bytes)?;
    }
    ensure!(bytes.len() as u64 <= most, tr!("input-is-too-large", megabytes = MAX_MEGABYTES));
    Ok(bytes)
}

/// The tests in a text, of which a paste from a function's site may hold several. As for a problem's
/// binary, a fence of Markdown is left out, and so is a title if the rest is legal without it.
pub fn tests_in(problem: &dyn Problem, worker: &mut Worker, input: &[u8]) -> Result<Vec<String>> {
    let split = |text: &str| match &problem.manifest().function {
        Some(function) => {
            function.tests_in(text).map_err(|reason| anyhow!(grid_judge::messages::render(&reason)))
        }
        None => Ok(vec![text.to_owned()]),
    };
    let text = TestCase::new("", input, String::new()).input;
    let is_fence = |line: &&str| line.trim_start().starts_with("```");
    let lines = text.split_inclusive('\n').filter(|line| !is_fence(line)).collect_vec();
    let may_be_title = |line: &&&str| {
        !line.trim_start().starts_with(|first: char| first.is_ascii_digit() || first == '[')
    };
    let titles = lines.iter().take(MAX_TITLE_LINES).take_while(may_be_title).count();
    for skipped in 0..=titles {
        if let Ok(tests) = split(&lines[skipped..].concat())
            && !matches!(with_our_answer(worker, "", &tests[0])?, Known::NotLegal(_))
        {
            return Ok(tests);
        }
    }
    split(&text)
}
