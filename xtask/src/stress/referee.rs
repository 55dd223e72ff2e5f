//! Deciding one input.

use crate::oracle::Oracle;
use crate::run::{Fault, Launch, Limits, Runner, Verdict, brief};
use anyhow::{Result, bail};
use grid_testkit::Case;

pub struct Referee {
    pub oracle: Oracle,
    pub ours: Launch,
    /// The program on trial. With none, ours is, against the naive solver.
    pub theirs: Option<Launch>,
    pub limits: Limits,
}

pub enum Ruling {
    Illegal,
    Passed,
    Failed(Box<Failure>),
}

pub struct Failure {
    pub case: Case,
    /// `None` if the input is too large for the naive solver.
    pub expected: Option<String>,
    pub fault: Fault,
}

impl Failure {
    pub fn answers(&self) -> String {
        match &self.expected {
            Some(expected) if self.fault.verdict != Verdict::WrongAnswer => {
                format!(
                    "expected: {}\nactual:   {}, {}",
                    brief(expected, 0),
                    self.fault.verdict,
                    self.fault.detail
                )
            }
            _ => self.fault.detail.clone(),
        }
    }
}

impl Referee {
    pub fn rule(&self, runner: &mut Runner, case: &Case) -> Result<Ruling> {
        let input = case.text();
        let limits = if self.theirs.is_some() { Limits::GENEROUS } else { self.limits };
        let ours = runner.run(&self.ours.with(["--strict"]), input.as_bytes(), limits)?;
        // Text that our binary skips is no part of a judge's input either.
        if ours.report.code == Some(1)
            || ours.stderr.lines().any(|line| line.starts_with("note: skipped"))
        {
            return Ok(Ruling::Illegal);
        }
        let (run, expected) = match (&self.theirs, ours.fault()) {
            (Some(_), Some(fault)) => {
                bail!("our own solution failed: {}\non\n{}", fault.detail, brief(&input, 0))
            }
            (Some(theirs), None) => {
                (runner.run(theirs, input.as_bytes(), self.limits)?, Some(ours.stdout))
            }
            (None, _) => (ours, self.oracle.solve(runner, case)?),
        };
        let fault =
            expected.as_ref().map_or_else(|| run.fault(), |expected| run.fault_against(expected));
        Ok(fault.map_or(Ruling::Passed, |fault| {
            Ruling::Failed(Box::new(Failure { case: case.clone(), expected, fault }))
        }))
    }
}
