//! Deciding one input.

use crate::checker::Checker;
use crate::problem::Problem;
use crate::program::Program;
use crate::progress::Progress;
use crate::run::{Fault, Limits, Run, Verdict};
use crate::worker::{Solved, Worker};
use anyhow::Result;
use grid_files::{as_judged, brief, labelled};
use grid_testkit::Case;
use grid_testkit::internal::Recipe;

/// The exit code with which a Kattis validator says that an input is legal.
const KATTIS_LEGAL: i32 = 42;

#[derive(Clone, Copy)]
pub struct Referee<'a> {
    pub problem: Option<&'a dyn Problem>,
    pub progress: &'a dyn Progress,
    pub suspect: &'a Program,
    /// Whether the suspect is the problem's own solution, which then cannot be the reference.
    pub is_ours: bool,
    pub reference: Option<&'a Program>,
    pub validator: Option<&'a Program>,
    pub checker: &'a Checker,
    /// A short limit in place of the suspect's own, while a program that never ends is shrunk.
    pub hurry: Option<Limits>,
    /// The experiments behind a hint may take this many times their usual time.
    pub patience: u32,
}

pub enum Ruling {
    /// The input breaks a promise, or the validator refuses it.
    Skipped(String),
    /// Something else than the suspect failed.
    HelperFailed(String),
    Tried(Box<Trial>),
}

/// A run of the suspect on a legal input.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    /// `None` if the input is too large for the naive solver.
    pub expected: Option<String>,
    pub actual: String,
    pub stderr: String,
    pub fault: Option<Fault>,
    /// Whether anything checked that the input is legal.
    pub is_validated: bool,
    /// How the generator made the input, if that is known.
    pub recipe: Option<Recipe>,
}

impl Trial {
    pub fn verdict(&self) -> Option<Verdict> {
        self.fault.as_ref().map(|fault| fault.verdict)
    }

    /// Whether it met the limit on time or on memory.
    pub fn is_costly(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_about_resources)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        let is_wrong = self.verdict() == Some(Verdict::WrongAnswer);
        self.verdict() == other.verdict()
            && (!is_wrong || as_judged(&self.actual) == as_judged(&other.actual))
    }

    /// The right answer, and what the program did.
    pub fn answers(&self) -> String {
        match (&self.fault, &self.expected) {
            (Some(fault), Some(expected)) if fault.verdict != Verdict::WrongAnswer => {
                format!(
                    "{}\nactual:   {}, {}",
                    labelled(
                        "expected",
                        &brief(expected, if expected.len() > 1000 { 1 } else { 8 })
                    ),
                    fault.verdict,
                    fault.detail
                )
            }
            (fault, _) => fault.as_ref().map(|fault| fault.detail.clone()).unwrap_or_default(),
        }
    }
}

impl<'a> Referee<'a> {
    /// Compares a user's program with the problem's own solution.
    pub fn new(
        problem: Option<&'a dyn Problem>,
        suspect: &'a Program,
        checker: &'a Checker,
        progress: &'a dyn Progress,
    ) -> Self {
        let (reference, validator) = (None, None);
        Self {
            problem,
            progress,
            suspect,
            is_ours: false,
            reference,
            validator,
            checker,
            hurry: None,
            patience: 1,
        }
    }

    pub fn rule(&self, worker: &mut Worker, case: &Case) -> Result<Ruling> {
        let input = case.text();
        let helper_failed = |who: &str, what: &str| {
            Ok(Ruling::HelperFailed(format!(
                "{who}: {}\non this input:\n{}",
                what.trim_end(),
                brief(&input, 20)
            )))
        };
        if let Some(validator) = &self.validator {
            let run = worker.runner.run(&validator.launch, &input, validator.limits)?;
            match (run.fault(), run.report.code) {
                (None, _) | (_, Some(KATTIS_LEGAL)) => {}
                (Some(fault), Some(_)) => {
                    return Ok(Ruling::Skipped(format!(
                        "the validator refuses it with {}",
                        fault.detail
                    )));
                }
                (Some(fault), None) => return helper_failed("the validator failed", &fault.detail),
            }
        }
        // Under limits first, so that a solution that never ends gets a verdict.
        let own_run = self.is_ours.then(|| self.run(worker, &input)).transpose()?;
        let is_stuck = own_run
            .as_ref()
            .and_then(Run::fault)
            .is_some_and(|fault| fault.verdict.is_about_resources());
        let is_needed = !is_stuck && (self.validator.is_none() || self.reference.is_none());
        let solved = if is_needed { worker.solve(&input, self.validator.is_none())? } else { None };
        let is_validated =
            self.validator.is_some() || self.is_ours || matches!(solved, Some(Solved::Answer(_)));

        let expected = match (solved, &self.reference) {
            (Some(Solved::Refused(refusal)), _) if refusal.is_broken_promise => {
                return Ok(Ruling::Skipped(refusal.message));
            }
            (Some(Solved::Refused(refusal)), _) => {
                return helper_failed(
                    "the solution refuses what the generator made, so one of them is wrong",
                    &refusal.message,
                );
            }
            (_, Some(reference)) => {
                let run = worker.runner.run(&reference.launch, &input, reference.limits)?;
                if let Some(fault) = run.fault() {
                    return helper_failed("the reference failed", &fault.detail);
                }
                Some(run.stdout)
            }
            _ if self.is_ours => worker.solve_naively(case)?,
            (Some(Solved::Answer(answer)), _) => Some(answer),
            (Some(Solved::Crashed(message)), _) => {
                return helper_failed("the problem's own solution failed", &message);
            }
            (None, _) => None,
        };
        let run = own_run.map_or_else(|| self.run(worker, &input), Ok)?;
        let fault = match &expected {
            Some(expected) => self.checker.fault(worker, &input, expected, &run)?,
            None => run.fault(),
        };
        Ok(Ruling::Tried(Box::new(Trial {
            case: case.clone(),
            expected,
            actual: run.stdout,
            stderr: run.stderr,
            fault,
            is_validated,
            recipe: None,
        })))
    }

    pub fn run(&self, worker: &mut Worker, input: &str) -> Result<Run> {
        match self.hurry {
            Some(limits) => worker.runner.run(&self.suspect.launch, input, limits),
            None => self.suspect.run(&mut worker.runner, input),
        }
    }

    /// For inputs that no generator made, on which anything may fail. `None` unless it is legal.
    pub fn attempt(&self, worker: &mut Worker, case: &Case) -> Result<Option<Trial>> {
        let ruling = self.rule(worker, case);
        crate::run::interrupt::check()?;
        Ok(if let Ok(Ruling::Tried(trial)) = ruling { Some(*trial) } else { None })
    }
}
