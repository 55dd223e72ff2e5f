//! Trying inputs on all cores.

use super::referee::{Referee, Ruling, Trial};
use super::source::Stream;
use crate::worker::Worker;
use anyhow::{Result, bail};
use grid_testkit::Case;
use itertools::Itertools;
use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::thread;
use std::time::Instant;

pub struct Hunt<'a> {
    pub label: &'static str,
    pub inputs: u64,
    pub deadline: Instant,
    pub is_worth_trying: &'a (dyn Fn(&Case) -> bool + Sync),
    /// Other failures are passed over.
    pub is_wanted: &'a (dyn Fn(&Trial) -> bool + Sync),
}

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub skipped: usize,
    /// Why the first skipped input was.
    pub first_reason: Option<String>,
    pub largest: InputSize,
}

/// How large an input is. It displays as a phrase, such as `a 100 by 100 grid`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct InputSize {
    weight: usize,
    sides: Option<[usize; 2]>,
    bytes: usize,
}

impl InputSize {
    pub fn of(case: &Case) -> Self {
        let bytes = if case.sides().is_none() { case.text().len() } else { 0 };
        Self { weight: case.weight(), sides: case.sides(), bytes }
    }
}

impl fmt::Display for InputSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sides {
            Some([rows, cols]) if rows * cols == self.weight => {
                write!(f, "a grid of {rows} by {cols}")
            }
            Some([rows, cols]) => write!(f, "{} cells, in grids of {rows} by {cols}", self.weight),
            None => write!(f, "an input of {} bytes", self.bytes),
        }
    }
}

impl Hunt<'_> {
    /// Returns the failure with the lowest index, so that a seed means the same on any number of
    /// cores, and adds the inputs before it to `tally`.
    pub fn run(
        &self,
        referee: &Referee,
        inputs: &Stream,
        tally: &mut Tally,
    ) -> Result<Option<Trial>> {
        let (largest, (label, count)) = (Mutex::new(&mut tally.largest), (self.label, self.inputs));
        let finds = on_all_cores(referee, label, count, self.deadline, |worker, index| {
            let Some((case, recipe)) = inputs(worker, index)? else { return Ok(Break(None)) };
            if !(self.is_worth_trying)(&case) {
                return Ok(Continue(None));
            }
            Ok(match referee.rule(worker, &case)? {
                Ruling::Tried(trial) if trial.fault.is_none() || !(self.is_wanted)(&trial) => {
                    let mut largest = largest.lock().expect("no worker panics");
                    **largest = (**largest).max(InputSize::of(&case));
                    Continue(None)
                }
                Ruling::Tried(trial) => {
                    Break(Some(Some(Ruling::Tried(Box::new(Trial { recipe, ..*trial })))))
                }
                skipped @ Ruling::Skipped(_) => Continue(Some(skipped)),
                broken => Break(Some(Some(broken))),
            })
        })?;
        for find in finds {
            match find {
                None => tally.passed += 1,
                Some(Ruling::Skipped(reason)) => {
                    tally.skipped += 1;
                    tally.first_reason.get_or_insert(reason);
                }
                Some(Ruling::HelperFailed(reason)) => bail!(reason),
                Some(Ruling::Tried(failure)) => return Ok(Some(*failure)),
            }
        }
        Ok(None)
    }
}

/// Calls `work` for each index below `count`, until `deadline` or a break. Returns what it made,
/// in order, up to the first break.
pub fn on_all_cores<T: Send>(
    referee: &Referee,
    label: &'static str,
    count: u64,
    deadline: Instant,
    work: impl Fn(&mut Worker, u64) -> Result<ControlFlow<Option<T>, T>> + Sync,
) -> Result<Vec<T>> {
    let (next, end, progress) =
        (AtomicU64::new(0), AtomicU64::new(count), referee.progress.begin(label));
    let work_on_one_core = || -> Result<Vec<(u64, T)>> {
        let (mut worker, mut made) = (Worker::new(referee.problem)?, Vec::new());
        while let index = next.fetch_add(1, SeqCst)
            && index < end.load(SeqCst)
            && (index == 0 || Instant::now() < deadline)
        {
            match work(&mut worker, index)? {
                Continue(value) => made.push((index, value)),
                Break(last) => {
                    end.fetch_min(index + 1, SeqCst);
                    made.extend(last.map(|value| (index, value)));
                }
            }
            progress.tick();
        }
        Ok(made)
    };
    let cores = thread::available_parallelism()
        .map_or(1, usize::from)
        .min(count.try_into().unwrap_or(usize::MAX));
    let made: Vec<(u64, T)> = thread::scope(|scope| {
        let workers = (0..cores)
            .map(|_| scope.spawn(|| work_on_one_core().inspect_err(|_| end.store(0, SeqCst))))
            .collect_vec();
        workers
            .into_iter()
            .map(|worker| worker.join().expect("a worker does not panic"))
            .flatten_ok()
            .try_collect()
    })?;
    let wanted = made.into_iter().filter(|&(index, _)| index < end.load(SeqCst));
    Ok(wanted.sorted_by_key(|&(index, _)| index).map(|(_, value)| value).collect())
}
