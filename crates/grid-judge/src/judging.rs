//! The rules of judging: which cases a program gets, in what order, and when to stop.

use crate::cases::{HardestCases, TestCase};
use crate::checker::Checker;
use crate::difference::in_short;
use crate::program::Program;
use crate::run::{Fault, Run, Verdict};
use crate::stress::Trial;
use crate::worker::Worker;
use anyhow::Result;
use grid_files::brief;
use grid_testkit::Case;
use std::collections::VecDeque;
use std::time::Duration;

/// After this many runs that meet a limit or print nothing, more of them would show nothing new.
const ENOUGH_ALIKE: usize = 3;
/// The same holds once such runs have taken this long together.
const ENOUGH_TIME: Duration = Duration::from_secs(10);

/// A program's run on one case.
pub struct Judged {
    pub case: TestCase,
    pub run: Run,
    /// `None` is AC.
    pub fault: Option<Fault>,
}

impl Judged {
    /// Why it failed, in one line.
    pub fn summary(&self) -> Option<String> {
        let fault = self.fault.as_ref()?;
        Some(match fault.verdict {
            Verdict::WrongAnswer => in_short(&self.case.expected, &self.run.stdout),
            _ => brief(fault.detail.lines().next().unwrap_or_default(), 1),
        })
    }

    /// Whether it ended normally with no output at all, as a starter does.
    pub fn is_silent(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.verdict == Verdict::WrongAnswer)
            && self.run.stdout.trim().is_empty()
            && self.run.complaint().is_empty()
    }

    /// The same run in the form that experiments take. `case` is its input, with any structure known.
    pub fn as_trial(&self, case: Case) -> Trial {
        Trial {
            case,
            expected: Some(self.case.expected.clone()),
            actual: self.run.stdout.clone(),
            stderr: self.run.stderr.clone(),
            fault: self.fault.clone(),
            is_validated: true,
            recipe: self.case.recipe,
        }
    }
}

/// Runs a program on one case after another, smallest first.
pub struct Judging<'a> {
    program: &'a Program,
    checker: &'a Checker,
    waiting: VecDeque<TestCase>,
    hardest: Option<HardestCases>,
    runs_every_case: bool,
    alike: usize,
    time_of_alike: Duration,
}

impl<'a> Judging<'a> {
    pub fn new(
        program: &'a Program,
        checker: &'a Checker,
        mut cases: Vec<TestCase>,
        hardest: Option<HardestCases>,
        runs_every_case: bool,
    ) -> Self {
        // By orders of magnitude, so that cases of one size keep the order of their names.
        cases.sort_by_key(|case| case.input.len().max(100).ilog10());
        let (waiting, time_of_alike) = (cases.into(), Duration::ZERO);
        Self { program, checker, waiting, hardest, runs_every_case, alike: 0, time_of_alike }
    }

    /// The names of the cases that have not been run.
    pub fn names_left(&self) -> impl Iterator<Item = &str> {
        let own = self.waiting.iter().map(|case| case.name.as_str());
        own.chain(self.hardest.iter().flat_map(HardestCases::names))
    }

    /// `None` once every case has been run, or enough of them have failed alike.
    pub fn next(&mut self, worker: &mut Worker) -> Result<Option<Judged>> {
        if !self.runs_every_case
            && (self.alike >= ENOUGH_ALIKE || self.time_of_alike >= ENOUGH_TIME)
        {
            return Ok(None);
        }
        let case = match (self.waiting.pop_front(), &mut self.hardest) {
            (None, Some(hardest)) => hardest.next(worker)?,
            (case, _) => case,
        };
        let Some(case) = case else { return Ok(None) };
        let run = self.program.run(&mut worker.runner, &case.input)?;
        let fault = self.checker.fault(worker, &case.input, &case.expected, &run)?;
        let judged = Judged { case, run, fault };
        let meets_a_limit = judged.fault.as_ref().is_some_and(|fault| {
            fault.verdict.is_about_resources() || fault.verdict == Verdict::OutputLimit
        });
        if meets_a_limit || judged.is_silent() || self.program.is_starter {
            self.alike += 1;
            self.time_of_alike += judged.run.report.time + judged.run.report.idle;
        }
        Ok(Some(judged))
    }
}
