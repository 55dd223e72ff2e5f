//! The right search on a counterexample, as the problem's binary draws it.

use super::Trial;
use crate::problem::Problem;
use crate::run::{Limits, Runner};
use anyhow::{Result, ensure};
use grid_files::as_judged;
use grid_tool::Cancel;
use serde::Serialize;
use std::path::Path;

/// Empty if the problem draws nothing.
pub fn drawing(problem: &dyn Problem, trial: &Trial, cancel: &Cancel) -> Result<String> {
    let (mut runner, input, binary) =
        (Runner::new(cancel)?, trial.case.text(), problem.solution()?);
    let answer = runner.run(&binary, &input, Limits::GENEROUS)?.stdout;
    let shown = runner
        .run(&binary.with(["--show"]).with(failing_test(trial)), &input, Limits::GENEROUS)?
        .stdout;
    Ok(grid_words::translated_lines(
        shown.strip_prefix(&answer).unwrap_or_default().trim_matches('\n'),
    ))
}

/// All that the terminal says of a failure, for its page. It is the `report` of the page's data.
#[derive(Serialize)]
pub struct PageReport {
    pub heading: String,
    pub notes: Vec<PageNote>,
}

/// Any of its parts may be empty.
#[derive(Default, Serialize)]
pub struct PageNote {
    pub heading: String,
    pub text: String,
    /// Lines that keep their layout.
    pub block: String,
    /// The page offers to copy it.
    pub is_input: bool,
}

/// Only a page has room for the report.
pub fn save_picture(
    problem: &dyn Problem,
    trial: &Trial,
    report: &PageReport,
    file: &Path,
    cancel: &Cancel,
) -> Result<()> {
    let mut runner = Runner::new(cancel)?;
    let launch = (problem.solution()?.with(failing_test(trial)))
        .with(["--picture".into(), std::path::absolute(file)?])
        .with([
            "--page-report".into(),
            runner.file("report.json", &serde_json::to_string(report)?)?,
        ]);
    let run = runner.run(&launch, &trial.case.text(), Limits::GENEROUS)?;
    ensure!(run.fault().is_none(), words!("cannot-save-picture", reason = run.stderr.trim()));
    Ok(())
}

/// The arguments that pick the first test whose line is wrong, if each test has a line.
fn failing_test(trial: &Trial) -> Vec<String> {
    let (expected, actual) = (as_judged(trial.expected()), as_judged(&trial.run.stdout));
    let (tests, right) = (
        trial.case.tests().len(),
        expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count(),
    );
    match tests > 1 && expected.lines().count() == tests && right < tests {
        true => vec!["--test".to_owned(), (right + 1).to_string()],
        false => Vec::new(),
    }
}
