//! Trying inputs on all cores.

use super::referee::{Referee, Ruling, Trial};
use super::source::Stream;
use crate::desk::Desk;
use anyhow::{Result, bail};
use grid_testkit::Case;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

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
        let finds =
            on_all_cores(referee, self.label, self.inputs, self.deadline, |desk, index| {
                let Some(case) = inputs(desk, index)? else { return Ok(Break(None)) };
                if !(self.is_worth_trying)(&case) {
                    return Ok(Continue(None));
                }
                Ok(match referee.rule(desk, &case)? {
                    Ruling::Tried(trial) if trial.fault.is_none() || !(self.is_wanted)(&trial) => {
                        Continue(None)
                    }
                    skipped @ Ruling::Skipped(_) => Continue(Some(skipped)),
                    last => Break(Some(Some(last))),
                })
            })?;
        for find in finds {
            match find {
                None => tally.passed += 1,
                Some(Ruling::Skipped(reason)) => {
                    tally.skipped += 1;
                    tally.first_reason.get_or_insert(reason);
                }
                Some(Ruling::Mistrial(reason)) => bail!(reason),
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
    work: impl Fn(&mut Desk, u64) -> Result<ControlFlow<Option<T>, T>> + Sync,
) -> Result<Vec<T>> {
    let (next, end, progress) = (AtomicU64::new(0), AtomicU64::new(count), spinner(label)?);
    let worker = || -> Result<Vec<(u64, T)>> {
        let (mut desk, mut made) = (Desk::new(referee.kit)?, Vec::new());
        while let index = next.fetch_add(1, SeqCst)
            && index < end.load(SeqCst)
            && (index == 0 || Instant::now() < deadline)
        {
            match work(&mut desk, index)? {
                Continue(value) => made.push((index, value)),
                Break(last) => {
                    end.fetch_min(index + 1, SeqCst);
                    made.extend(last.map(|value| (index, value)));
                }
            }
            progress.inc(1);
        }
        Ok(made)
    };
    let cores = thread::available_parallelism()
        .map_or(1, usize::from)
        .min(count.try_into().unwrap_or(usize::MAX));
    let made: Vec<(u64, T)> = thread::scope(|scope| {
        let workers = (0..cores)
            .map(|_| scope.spawn(|| worker().inspect_err(|_| end.store(0, SeqCst))))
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

/// Draws on a terminal only, and goes on ticking while a slow program starts.
pub fn spinner(label: &'static str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} {msg}: {pos} inputs, {elapsed}")?;
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    Ok(spinner)
}
