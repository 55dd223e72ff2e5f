//! The right search on a counterexample, as the problem's binary draws it.

use super::Trial;
use crate::problem::Problem;
use crate::run::{Limits, Runner};
use anyhow::{Result, ensure};
use grid_files::{as_judged, brief};
use std::path::Path;

/// Empty if the problem draws nothing.
pub fn drawing(problem: &dyn Problem, trial: &Trial) -> Result<String> {
    let (mut runner, input, binary) = (Runner::new()?, trial.case.text(), problem.solution()?);
    let answer = runner.run(&binary, &input, Limits::GENEROUS)?.stdout;
    let shown = runner
        .run(&binary.with(["--show"]).with(failing_test(trial)), &input, Limits::GENEROUS)?
        .stdout;
    Ok(shown.strip_prefix(&answer).unwrap_or_default().trim_matches('\n').to_owned())
}

/// A page also gets the input, both answers and the hints.
pub fn save_picture(
    problem: &dyn Problem,
    trial: &Trial,
    hints: &[String],
    file: &Path,
) -> Result<()> {
    let (input, hints) = (trial.case.text(), hints.join("\n"));
    let notes = [("Input", brief(&input, 60)), ("Answers", trial.answers()), ("Hints", hints)];
    let notes = notes.into_iter().filter(|(_, text)| !text.is_empty());
    let notes =
        notes.flat_map(|(heading, text)| ["--page-note".to_owned(), heading.to_owned(), text]);
    let launch = problem
        .solution()?
        .with(["--picture"])
        .with([std::path::absolute(file)?])
        .with(notes)
        .with(failing_test(trial));
    let run = Runner::new()?.run(&launch, &input, Limits::GENEROUS)?;
    ensure!(run.fault().is_none(), "cannot save the picture:{}", run.complaint());
    Ok(())
}

/// The arguments that pick the first test whose line is wrong, if each test has a line.
fn failing_test(trial: &Trial) -> Vec<String> {
    let (expected, actual) =
        (as_judged(trial.expected.as_deref().unwrap_or_default()), as_judged(&trial.actual));
    let (tests, right) = (
        trial.case.tests().len(),
        expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count(),
    );
    match tests > 1 && expected.lines().count() == tests && right < tests {
        true => vec!["--test".to_owned(), (right + 1).to_string()],
        false => Vec::new(),
    }
}
