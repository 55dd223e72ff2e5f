//! Trying inputs on all cores.

use super::judge::{Judge, Outcome};
use super::source::Stream;
use crate::finding::InputSize;
use crate::progress::Work;
use crate::trial::Trial;
use crate::worker::Worker;
use anyhow::{Result, bail};
use grid_testkit::Case;
use itertools::Itertools;

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Instant;

pub struct Hunt<'a> {
    pub work: Work,
    pub inputs: u64,
    /// The number of inputs that may share a process.
    pub batch: u64,
    pub deadline: Instant,
    pub is_worth_trying: &'a (dyn Fn(&Case) -> bool + Sync),
    /// Other failures are passed over.
    pub is_wanted: &'a (dyn Fn(&Trial) -> bool + Sync),
}

#[derive(Default)]
pub struct HuntStats {
    pub passed: usize,
    pub skipped: usize,
    /// Why the first skipped input was.
    pub first_reason: Option<String>,
    pub largest: Option<(usize, InputSize)>,
    /// The number of inputs that were left when time ran out.
    pub untried: u64,
}

/// What came of one input of a hunt.
enum Find {
    Passed(Option<(usize, InputSize)>),
    Other(Outcome),
    NoMoreInputs,
}

impl Hunt<'_> {
    /// Tries every input alone, and wants every failure.
    pub fn new(work: Work, inputs: u64, deadline: Instant) -> Self {
        Self { work, inputs, batch: 1, deadline, is_worth_trying: &|_| true, is_wanted: &|_| true }
    }

    /// Returns the failure with the lowest index, so that a seed means the same on any number of
    /// cores, and adds the inputs before it to `stats`.
    pub fn run(
        &self,
        judge: &Judge,
        inputs: &Stream,
        stats: &mut HuntStats,
    ) -> Result<Option<Trial>> {
        let finds = on_all_cores(
            judge,
            self.work,
            self.inputs,
            self.batch,
            self.deadline,
            |worker, indices| self.try_some(judge, inputs, worker, indices),
        )?;
        let tried = finds.len() as u64;
        for find in finds {
            match find {
                Find::Passed(size) => {
                    (stats.passed, stats.largest) =
                        (stats.passed + 1, stats.largest.take().max(size))
                }
                Find::NoMoreInputs => return Ok(None),
                Find::Other(Outcome::Skipped(reason)) => {
                    stats.skipped += 1;
                    stats.first_reason.get_or_insert(reason);
                }
                Find::Other(Outcome::HelperFailed(reason)) => bail!(reason),
                Find::Other(Outcome::Tried(failure)) => return Ok(Some(*failure)),
            }
        }
        stats.untried = stats.untried.saturating_add(self.inputs - tried);
        Ok(None)
    }

    fn try_some(
        &self,
        judge: &Judge,
        inputs: &Stream,
        worker: &mut Worker,
        indices: Range<u64>,
    ) -> Result<ControlFlow<Vec<Find>, Vec<Find>>> {
        let (wanted, mut finds) = (indices.clone().count(), Vec::new());
        let made: Vec<_> =
            indices.map_while(|index| inputs(worker, index).transpose()).try_collect()?;
        let worthy = made
            .iter()
            .map(|(case, _)| case)
            .filter(|case| (self.is_worth_trying)(case))
            .cloned()
            .collect_vec();
        let mut quick_runs = judge.run_batched(worker, &worthy)?.into_iter();
        for (case, recipe) in &made {
            if !(self.is_worth_trying)(case) {
                finds.push(Find::Passed(None));
                continue;
            }
            let quick = quick_runs.next().flatten();
            let was_quick = quick.is_some();
            let outcome = match judge.rule_on(worker, case, quick)? {
                Outcome::Tried(trial)
                    if was_quick && trial.fault.is_some() && (self.is_wanted)(&trial) =>
                {
                    judge.rule(worker, case)?
                }
                outcome => outcome,
            };
            match outcome {
                Outcome::Tried(trial) if trial.fault.is_none() || !(self.is_wanted)(&trial) => {
                    finds.push(Find::Passed(Some((case.weight(), InputSize::of(case)))))
                }
                Outcome::Skipped(_) => finds.push(Find::Other(outcome)),
                Outcome::Tried(trial) => {
                    finds.push(Find::Other(Outcome::Tried(Box::new(Trial {
                        recipe: *recipe,
                        ..*trial
                    }))));
                    return Ok(Break(finds));
                }
                Outcome::HelperFailed(_) => {
                    finds.push(Find::Other(outcome));
                    return Ok(Break(finds));
                }
            }
            if Instant::now() > self.deadline
                && quick_runs.as_slice().first().is_some_and(Option::is_none)
            {
                return Ok(Break(finds));
            }
        }
        finds.extend((made.len() < wanted).then_some(Find::NoMoreInputs));
        Ok(if made.len() < wanted { Break(finds) } else { Continue(finds) })
    }
}

/// Calls `work` for the indices below `count`, `batch` at a time, until `deadline` or a break.
/// Returns what it made, in order, up to the first break.
fn on_all_cores<T: Send>(
    judge: &Judge,
    label: Work,
    count: u64,
    batch: u64,
    deadline: Instant,
    work: impl Fn(&mut Worker, Range<u64>) -> Result<ControlFlow<Vec<T>, Vec<T>>> + Sync,
) -> Result<Vec<T>> {
    let (next, end, progress) =
        (AtomicU64::new(0), AtomicU64::new(count), judge.progress.begin(label));
    let work_on_one_core = || -> Result<Vec<(u64, Vec<T>)>> {
        let (mut worker, mut made) = (judge.worker()?, Vec::new());
        while let first = next.fetch_add(batch, SeqCst)
            && first < end.load(SeqCst)
            && (first == 0 || Instant::now() < deadline)
        {
            let flow = work(&mut worker, first..count.min(first + batch))?;
            if flow.is_break() {
                end.fetch_min(first + 1, SeqCst);
            }
            let (Continue(values) | Break(values)) = flow;
            progress.advance(values.len());
            made.push((first, values));
        }
        Ok(made)
    };
    let cores = thread::available_parallelism()
        .map_or(1, usize::from)
        .min(count.div_ceil(batch).try_into().unwrap_or(usize::MAX));
    let made: Vec<(u64, Vec<T>)> = thread::scope(|scope| {
        let workers = (0..cores)
            .map(|_| scope.spawn(|| work_on_one_core().inspect_err(|_| end.store(0, SeqCst))))
            .collect_vec();
        workers
            .into_iter()
            .map(|worker| worker.join().expect("a worker does not panic"))
            .flatten_ok()
            .try_collect()
    })?;
    let wanted = made.into_iter().filter(|&(first, _)| first < end.load(SeqCst));
    Ok(wanted.sorted_by_key(|&(first, _)| first).flat_map(|(_, values)| values).collect())
}
