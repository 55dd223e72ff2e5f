//! Whether an output is right: exactly, within a tolerance, or as a checker sees it.

use crate::desk::Desk;
use crate::program::Program;
use crate::run::{Fault, Run, Verdict};
use crate::workspace::Workspace;
use anyhow::{Result, bail, ensure};
use grid_files::{as_judged, brief, labelled};
use itertools::Itertools;
use std::path::PathBuf;

#[derive(clap::Args, Default)]
pub struct CheckerArgs {
    /// Let this program rule on each output, as testlib's do: PROGRAM INPUT OUTPUT ANSWER
    #[arg(long, value_name = "PROGRAM")]
    pub checker: Option<PathBuf>,

    /// Accept real numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "ERROR", conflicts_with = "checker", value_parser = tolerance)]
    pub tolerance: Option<f64>,
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|error: &f64| error.is_finite() && *error >= 0.0)
        .ok_or("expected a number from 0, such as 1e-6")
}

pub enum Checker {
    /// The problem's own checker if it has one, and else equality.
    Usual,
    Tolerance(f64),
    Program(Program),
}

impl CheckerArgs {
    pub fn prepare(&self, workspace: &Workspace) -> Result<Checker> {
        let program = Program::helper(workspace, "checker", self.checker.as_deref())?;
        Ok(program
            .map(Checker::Program)
            .or(self.tolerance.map(Checker::Tolerance))
            .unwrap_or(Checker::Usual))
    }
}

impl Checker {
    /// `None` is AC. An error is no verdict on the program.
    pub fn fault(
        &self,
        desk: &mut Desk,
        input: &str,
        expected: &str,
        run: &Run,
    ) -> Result<Option<Fault>> {
        if let Some(fault) = run.fault() {
            return Ok(Some(fault));
        }
        let Err(reason) = self.rule(desk, input, expected, &run.stdout)? else { return Ok(None) };
        let answers = match reason.trim() {
            "" => run.difference_from(expected),
            reason => {
                let parts = [("expected", expected), ("actual", &run.stdout), ("checker", reason)];
                parts.map(|(label, text)| labelled(label, &brief(text.trim_end(), 8))).join("\n")
            }
        };
        Ok(Some(Fault { verdict: Verdict::WrongAnswer, detail: answers + &run.complaint() }))
    }

    /// The inner error is the reason, which may be empty.
    fn rule(
        &self,
        desk: &mut Desk,
        input: &str,
        expected: &str,
        actual: &str,
    ) -> Result<Result<(), String>> {
        let plainly = |is_right: bool| is_right.then_some(()).ok_or_else(String::new);
        Ok(match self {
            Self::Usual
                if expected.trim_ascii_end() == actual.trim_ascii_end()
                    || as_judged(expected) == as_judged(actual) =>
            {
                Ok(())
            }
            Self::Usual => desk.check([input, expected, actual])?.unwrap_or(plainly(false)),
            Self::Tolerance(error) => plainly(are_close(expected, actual, *error)),
            Self::Program(checker) => {
                let ruling = testlib(checker, desk, [input, actual, expected])?;
                // A script that crashes exits with 1, as for a wrong answer.
                if ruling.is_err()
                    && let Err(reason) = testlib(checker, desk, [input, expected, expected])?
                {
                    bail!(
                        "the checker failed: it refuses the right answer too\n{}",
                        reason.trim_end()
                    );
                }
                ruling
            }
        })
    }
}

fn testlib(checker: &Program, desk: &mut Desk, texts: [&str; 3]) -> Result<Result<(), String>> {
    let names = ["input", "output", "answer"].into_iter().zip(texts);
    let files: Vec<PathBuf> = names
        .map(|(name, text)| desk.runner.file(name, &format!("{}\n", text.trim_ascii_end())))
        .try_collect()?;
    let run = desk.runner.run(&checker.launch.with(files), "", checker.limits)?;
    let Some(fault) = run.fault() else { return Ok(Ok(())) };
    ensure!(matches!(run.report.code, Some(1 | 2 | 4 | 8)), "the checker failed: {}", fault.detail);
    Ok(Err(run.stdout + &run.stderr))
}

fn are_close(expected: &str, actual: &str, error: f64) -> bool {
    let words = expected.split_ascii_whitespace().zip_longest(actual.split_ascii_whitespace());
    words.into_iter().all(|pair| {
        pair.both().is_some_and(|(expected, actual)| {
            let numbers = expected
                .parse::<f64>()
                .ok()
                .zip(actual.parse::<f64>().ok())
                .filter(|(a, _)| a.is_finite());
            // The slack is for an error of exactly the tolerance, which binary fractions may exceed.
            expected == actual
                || numbers
                    .is_some_and(|(a, b)| (a - b).abs() <= error * a.abs().max(1.0) * (1.0 + 1e-9))
        })
    })
}

#[test]
fn a_tolerance_is_absolute_or_relative() {
    let close = [("0.5 YES", "0.5009 YES\n"), ("1000", "1000.9"), ("0", "-1e-3"), ("0.3", "0.301")];
    let far = [
        ("0.5", "0.502"),
        ("1000", "1001.1"),
        ("1", "nan"),
        ("inf", "5"),
        ("1 2", "1"),
        ("YES", "yes"),
    ];
    assert!(close.iter().all(|(expected, actual)| are_close(expected, actual, 1e-3)));
    assert!(!far.iter().any(|(expected, actual)| are_close(expected, actual, 1e-3)));
}
