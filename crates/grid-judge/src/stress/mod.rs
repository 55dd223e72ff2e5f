//! Hunting for an input on which a program is wrong, shrinking it, and finding out why.

mod evidence;
mod experiments;
mod hunt;
mod judge;
mod minimise;

mod source;

pub use evidence::Survey;
pub(crate) use experiments::Experiments;
pub use hunt::HuntStats;
pub use judge::Judge;
pub use minimise::Ending;

pub use source::Generator;

use crate::program::Program;
use crate::progress::Work;
use crate::run::Verdict;
use crate::trial::Trial;
use crate::worker::Worker;
use anyhow::{Result, ensure};
use hunt::Hunt;
use judge::Outcome;
use source::{InputKind, InputSource};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Most mistakes show on a small input, so these come first.
const SMALL_INPUTS: u64 = 1600;
/// Further inputs, with the shapes that seldom come by chance.
const SHAPED_INPUTS: u64 = 80;
/// The number of small inputs that `judge` tries before it passes a program.
const SWEPT_INPUTS: u64 = 320;
/// Only a program that is slow to start needs longer than this for them.
const SWEEP_TIME: Duration = Duration::from_secs(4);
/// The number of inputs among which a reference must print something.
const SILENT_INPUTS: u64 = 50;
/// One round of inputs of every size, from tiny to the largest.
const INPUTS_OF_ANY_SIZE: u64 = 60;
/// Only a very slow program or machine needs longer than this for either.
const USUAL_TIME: Duration = Duration::from_secs(45);
/// An input with so few cells can be followed by hand as it is.
const FEW_CELLS: usize = 16;
const RERUNS: usize = 20;
const RERUN_TIME: Duration = Duration::from_secs(1);

/// A hunt is bounded by a count, so that a busy machine tries what a quiet one does.
#[derive(Clone, Copy)]
pub struct HuntBounds {
    /// Without `inputs`, the hunt also goes on for this long after its usual count.
    pub time: Option<Duration>,
    pub inputs: Option<u64>,
}

/// A program under test, and where its inputs come from.
pub struct Stress<'a> {
    pub judge: Judge<'a>,
    source: Arc<InputSource>,
}

/// The smallest failure that was found.
pub struct Counterexample {
    pub trial: Trial,
    pub ending: Ending,
    /// How often it was run again, and how often that gave the same failure.
    pub reruns: [usize; 2],
}

impl<'a> Stress<'a> {
    pub fn new(judge: Judge<'a>, generator: Option<Generator>, seed: u64) -> Result<Self> {
        let problem = judge.problem;
        let mut worker = judge.worker()?;
        let source = Arc::new(InputSource::new(&mut worker, problem, generator, seed)?);
        if let Some(reference) = judge.reference {
            ensure!(
                !is_silent(reference, &source, &mut worker)?,
                tr!("reference-is-silent", count = SILENT_INPUTS)
            );
        }
        Ok(Self { source, judge })
    }

    /// Tries a few hundred small inputs. Returns how many passed, and the first that fails.
    pub fn sweep(&self) -> Result<(usize, Option<Trial>)> {
        let (mut stats, deadline) = (HuntStats::default(), Instant::now() + SWEEP_TIME);
        for (scale, inputs) in
            [(InputKind::Small, SWEPT_INPUTS), (InputKind::Shaped, SHAPED_INPUTS)]
        {
            let hunt = Hunt { batch: judge::BATCH, ..Hunt::new(Work::Hunting, inputs, deadline) };
            if let Some(failure) =
                hunt.run(&self.judge, &self.source.stream(scale, 0), &mut stats)?
            {
                return Ok((stats.passed, Some(failure)));
            }
        }
        Ok((stats.passed, None))
    }

    /// Tries small inputs, the fixtures, the hardest inputs, and then inputs of every size.
    pub fn hunt(&self, bounds: HuntBounds) -> Result<(HuntStats, Option<Trial>)> {
        let (start, mut stats, usual) =
            (Instant::now(), HuntStats::default(), bounds.inputs.unwrap_or(u64::MAX));
        let any = bounds.inputs.or(bounds.time.map(|_| u64::MAX)).unwrap_or(INPUTS_OF_ANY_SIZE);
        let shaped = if self.source.is_steerable() { SHAPED_INPUTS.min(usual / 8) } else { 0 };
        let (limit, small) =
            (bounds.time.unwrap_or(USUAL_TIME), usual.div_ceil(2).min(SMALL_INPUTS));
        // Left to itself, a hunt tries all the fixed cases of `judge`, however long they take.
        let for_fixed_cases = bounds.time.unwrap_or(100 * USUAL_TIME);
        let stages = [
            (InputKind::Small, small, bounds.time.map_or(USUAL_TIME, |time| time * 2 / 5)),
            (InputKind::Fixtures, self.source.fixtures().len() as u64, for_fixed_cases),
            (InputKind::Shaped, shaped, limit),
            (InputKind::Hardest, self.source.hardest_count(), for_fixed_cases),
            (InputKind::Any, any, limit),
        ];
        for (scale, most, time) in stages {
            let (inputs, untried) =
                (most.min(usual - (stats.passed + stats.skipped) as u64), stats.untried);
            let batch = if matches!(scale, InputKind::Small | InputKind::Shaped) {
                self.judge.batch_size()
            } else {
                1
            };
            let deadline = if bounds.time.is_some() { start } else { Instant::now() } + time;
            let hunt = Hunt { batch, ..Hunt::new(Work::Hunting, inputs, deadline) };
            if let Some(failure) =
                hunt.run(&self.judge, &self.source.stream(scale, 0), &mut stats)?
            {
                return Ok((stats, Some(failure)));
            }
            // What goes beyond the usual count was never meant to be finished.
            stats.untried = if most == u64::MAX { untried } else { stats.untried };
        }
        ensure!(stats.passed > 0, tr!("no-legal-input", reason = stats.first_reason));
        Ok((stats, None))
    }

    /// The program's runs on the fixtures that it passes.
    pub fn passed_fixtures(&self) -> Result<Vec<Trial>> {
        let (mut worker, mut passed) = (self.judge.worker()?, Vec::new());
        for (name, case) in self.source.fixtures() {
            let trial =
                self.judge.attempt(&mut worker, case)?.filter(|trial| trial.fault.is_none());
            passed.extend(trial.map(|trial| Trial { name: name.clone(), ..trial }));
        }
        Ok(passed)
    }

    /// Makes a failure as small as it can, and runs it again.
    pub fn shrink(&self, failure: Trial, time: Duration) -> Result<Counterexample> {
        let deadline = Instant::now() + time;
        let (trial, ending) = minimise::minimise(&self.judge, &self.source, failure, deadline)?;
        let (mut worker, start) = (self.judge.worker()?, Instant::now());
        let progress = self.judge.progress.begin(Work::RunningAgain);
        let (mut runs, mut same) = (0, 0);
        // A run that met a limit has been checked already, and another would take as long.
        while !trial.exceeds_limits()
            && (runs == 0 || runs < RERUNS && start.elapsed() < RERUN_TIME)
        {
            runs += 1;
            if let Outcome::Tried(again) = self.judge.rule(&mut worker, &trial.case)?
                && again.fails_like(&trial)
            {
                same += 1;
            }
            progress.advance(1);
        }
        Ok(Counterexample { trial, ending, reruns: [runs, same] })
    }

    /// As [`shrink`](Self::shrink), for a failure that has been reported and only needs explaining.
    pub(crate) fn shrink_briefly(&self, failure: Trial, time: Duration) -> Result<Trial> {
        if !failure.exceeds_limits() {
            // A small failure that comes by chance is a better start than a large one.
            let survey = self.experiments().survey(true)?;
            let alike =
                survey.wrong.into_iter().filter(|trial| trial.verdict() == failure.verdict());
            let smallest =
                alike.min_by_key(Trial::size).filter(|trial| trial.size() < failure.size());
            let failure = smallest.unwrap_or(failure);
            if failure.case.weight() <= FEW_CELLS {
                return Ok(failure);
            }
            return Ok(minimise::shrunk_within(
                &self.judge,
                failure,
                Instant::now() + USUAL_TIME,
                time,
            )?
            .0);
        }
        let limits = self.judge.program.limits;
        let limits = limits.lasting(limits.time.get().min(time.as_secs_f64() / 2.0));
        let smaller = minimise::smaller_than_costly(&self.judge, &self.source, &failure, limits)?;
        Ok(smaller.filter(Trial::exceeds_limits).unwrap_or(failure))
    }

    /// The same inputs for another build of the program.
    pub(crate) fn with_program(&self, program: &'a Program) -> Self {
        Self {
            judge: Judge { program, short_limits: Some(program.limits), ..self.judge },
            source: self.source.clone(),
        }
    }

    /// A small input on which the program crashes or is wrong, among `small` generated ones and the
    /// cases of `judge`. Each of these kinds has `time`.
    pub(crate) fn find_fault(&self, small: u64, time: Duration) -> Result<Option<Trial>> {
        for (scale, inputs) in [
            (InputKind::Small, small),
            (InputKind::Fixtures, u64::MAX),
            (InputKind::Hardest, u64::MAX),
        ] {
            let is_wanted =
                &|trial: &Trial| trial.is_wrong() || trial.verdict() == Some(Verdict::RuntimeError);
            let hunt = Hunt {
                is_wanted,
                ..Hunt::new(Work::RunningWithChecks, inputs, Instant::now() + time)
            };
            if let Some(crash) =
                hunt.run(&self.judge, &self.source.stream(scale, 0), &mut HuntStats::default())?
            {
                return Ok(Some(minimise::shrunk(&self.judge, crash, Instant::now() + time)?.0));
            }
        }
        Ok(None)
    }

    /// A small input takes no program long, so one that does is not waited for.
    pub(crate) fn experiments(&self) -> Experiments<'_> {
        let limits = self.judge.program.limits;
        let short_limits =
            Some(limits.lasting(limits.time.get().min(2.0 * f64::from(self.judge.time_factor))));
        Experiments { judge: Judge { short_limits, ..self.judge }, source: &self.source }
    }
}

/// Whether it ends well and prints nothing on each of the first inputs, as a bare function does.
fn is_silent(reference: &Program, source: &InputSource, worker: &mut Worker) -> Result<bool> {
    let inputs = source.stream(InputKind::Small, 0);
    for index in 0..SILENT_INPUTS {
        let Some((case, _)) = inputs(worker, index)? else { break };
        let run = worker.runner.run(&reference.launch, &case.text(), reference.limits)?;
        if run.fault().is_some() || !run.stdout.trim().is_empty() {
            return Ok(false);
        }
    }
    Ok(true)
}

impl Counterexample {
    /// A program that varies from run to run proves nothing in an experiment.
    pub fn is_steady(&self) -> bool {
        self.reruns[0] == self.reruns[1]
    }
}
