//! Deciding one input.

use crate::checker::Checker;
use crate::helpers::refusal;
use crate::problem::Problem;
use crate::program::{Program, SourceFile};
use crate::progress::Progress;
use crate::run::{Limits, Run, Runner};
use crate::trial::Trial;
use crate::worker::{Solved, Worker};
use anyhow::Result;
use grid_testkit::Case;
use grid_util::{Cancel, brief};
use itertools::Itertools;

/// The number of small inputs that share a process.
pub const BATCH: u64 = 80;
const SMALL_BYTES: usize = 3000;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub problem: Option<&'a dyn Problem>,
    pub progress: &'a dyn Progress,
    pub cancel: &'a Cancel,
    pub program: &'a Program,
    /// Whether the program is the problem's own solution, which then cannot be the reference.
    pub is_ours: bool,
    pub reference: Option<&'a Program>,
    pub validator: Option<&'a Program>,
    pub checker: &'a Checker,
    /// A short limit in place of the program's own, while a program that never ends is shrunk.
    pub short_limits: Option<Limits>,
    /// The experiments behind a hint may take this many times their usual time.
    pub time_factor: u32,
}

pub enum Outcome {
    /// The input breaks a promise, or the validator refuses it.
    Skipped(String),
    /// Something else than the program failed.
    HelperFailed(String),
    Tried(Box<Trial>),
}

impl<'a> Judge<'a> {
    /// Compares a user's program with the problem's own solution.
    pub fn new(
        problem: Option<&'a dyn Problem>,
        program: &'a Program,
        checker: &'a Checker,
        progress: &'a dyn Progress,
        cancel: &'a Cancel,
    ) -> Self {
        let (reference, validator) = (None, None);
        Self {
            problem,
            progress,
            cancel,
            program,
            is_ours: false,
            reference,
            validator,
            checker,
            short_limits: None,
            time_factor: 1,
        }
    }

    pub fn worker(&self) -> Result<Worker<'a>> {
        Worker::new(self.problem, self.cancel)
    }

    pub fn runner(&self) -> Result<Runner> {
        Runner::new(self.cancel)
    }

    /// The right program of a user, which an experiment may record.
    pub fn reference_source(&self) -> Option<SourceFile> {
        match self.reference {
            Some(reference) => reference.source.as_ref().map(|(source, _)| source.clone()),
            None => SourceFile::of_reference(self.problem?, self.cancel),
        }
    }

    /// How many inputs are best tried at once.
    pub fn batch_size(&self) -> u64 {
        if self.program.batch().is_some() { BATCH } else { 1 }
    }

    /// Runs of the program that share a process, for those inputs that allow it.
    pub fn quick_runs(&self, worker: &mut Worker, cases: &[Case]) -> Result<Vec<Option<Run>>> {
        self.on_small(cases, |inputs| self.program.run_quickly(&mut worker.runner, inputs))
    }

    /// The same for a hunt, which runs each failure again alone.
    pub fn run_batched(&self, worker: &mut Worker, cases: &[Case]) -> Result<Vec<Option<Run>>> {
        self.on_small(cases, |inputs| self.program.run_batched(&mut worker.runner, inputs))
    }

    fn on_small(
        &self,
        cases: &[Case],
        run: impl FnOnce(&[String]) -> Result<Vec<Option<Run>>>,
    ) -> Result<Vec<Option<Run>>> {
        let inputs = cases.iter().map(Case::text).collect_vec();
        let small = inputs.iter().filter(|input| input.len() < SMALL_BYTES).cloned().collect_vec();
        let mut runs = run(&small)?.into_iter();
        Ok(inputs
            .iter()
            .map(|input| if input.len() < SMALL_BYTES { runs.next().flatten() } else { None })
            .collect())
    }

    pub fn rule(&self, worker: &mut Worker, case: &Case) -> Result<Outcome> {
        self.rule_on(worker, case, None)
    }

    /// The program is run, unless `made` is its run already.
    pub fn rule_on(&self, worker: &mut Worker, case: &Case, made: Option<Run>) -> Result<Outcome> {
        let input = case.text();
        let helper_failed = |role: &str, reason: &str| {
            let failure = tr!("helper-failed", role = role, reason = reason.trim_end());
            Ok(Outcome::HelperFailed(format!(
                "{failure}\n{}\n{}",
                tr!("on-this-input"),
                brief(&input, 20)
            )))
        };
        if let Some(validator) = &self.validator
            && let Some(reason) = refusal(&mut worker.runner, &validator.launch, &input)?
        {
            return Ok(Outcome::Skipped(reason));
        }
        // Under limits first, so that a solution that never ends gets a verdict.
        let own_run = self.is_ours.then(|| self.run(worker, &input, None)).transpose()?;
        let is_stuck = own_run
            .as_ref()
            .and_then(Run::fault)
            .is_some_and(|fault| fault.verdict().is_about_resources());
        let is_needed = !is_stuck && (self.validator.is_none() || self.reference.is_none());
        let solved = if is_needed { worker.solve(&input, self.validator.is_none())? } else { None };
        let is_validated = self.validator.is_some()
            || self.is_ours
            || worker.validates() && matches!(solved, Some(Solved::Answer(_)));

        let expected = match (solved, &self.reference) {
            (Some(Solved::Refused(refusal)), _) if refusal.is_broken_promise => {
                return Ok(Outcome::Skipped(refusal.message));
            }
            (Some(Solved::Refused(refusal)), _) => {
                return helper_failed("generator-or-solution", &refusal.message);
            }
            (_, Some(reference)) => {
                let run = worker.runner.run(&reference.launch, &input, reference.limits)?;
                if let Some(fault) = run.fault() {
                    return helper_failed("reference", &fault.describe(&run, ""));
                }
                Some(run.stdout)
            }
            _ if self.is_ours => worker.solve_naively(case)?,
            (Some(Solved::Answer(answer)), _) => Some(answer),
            (Some(Solved::Crashed(message)), _) => {
                return helper_failed("solution", &message);
            }
            (None, _) => None,
        };
        let run =
            own_run.or(made).map_or_else(|| self.run(worker, &input, expected.as_deref()), Ok)?;
        let fault = match &expected {
            Some(expected) => self.checker.fault(worker, &input, expected, &run)?,
            None => run.fault(),
        };
        Ok(Outcome::Tried(Box::new(Trial {
            name: String::new(),
            case: case.clone(),
            expected,
            run,
            fault,
            is_validated,
            recipe: None,
        })))
    }

    pub fn run(&self, worker: &mut Worker, input: &str, expected: Option<&str>) -> Result<Run> {
        match self.short_limits {
            Some(limits) => {
                worker.runner.run(&self.program.launch, input, limits.expecting(expected))
            }
            None => self.program.run(&mut worker.runner, input, expected),
        }
    }

    /// For inputs that no generator made, on which anything may fail. `None` unless it is legal.
    pub fn attempt(&self, worker: &mut Worker, case: &Case) -> Result<Option<Trial>> {
        self.attempt_on(worker, case, None)
    }

    pub fn attempt_on(
        &self,
        worker: &mut Worker,
        case: &Case,
        made: Option<Run>,
    ) -> Result<Option<Trial>> {
        let outcome = self.rule_on(worker, case, made);
        self.cancel.check()?;
        Ok(if let Ok(Outcome::Tried(trial)) = outcome { Some(*trial) } else { None })
    }
}
