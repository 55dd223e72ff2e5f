//! Trying inputs on all cores.

use super::referee::{Failure, Referee, Ruling};
use crate::run::Runner;
use anyhow::Result;
use grid_testkit::internal::Recipe;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant};

pub struct Hunt<'a> {
    pub label: &'static str,
    pub recipe: &'a (dyn Fn(u64) -> Recipe + Sync),
    pub inputs: u64,
    /// Heavier inputs are passed over.
    pub heaviest: usize,
    pub deadline: Instant,
}

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub illegal: usize,
}

impl Hunt<'_> {
    /// Returns the failure with the lowest index, so that a seed means the same on any number of
    /// cores, and a tally of the inputs before it.
    pub fn run(&self, referee: &Referee) -> Result<(Tally, Option<Failure>)> {
        let (next, end, progress) =
            (AtomicU64::new(0), AtomicU64::new(self.inputs), spinner(self.label)?);
        let work = || -> Result<Vec<(u64, Ruling)>> {
            let (mut runner, mut rulings) = (Runner::new()?, Vec::new());
            while Instant::now() < self.deadline {
                let index = next.fetch_add(1, SeqCst);
                if index >= end.load(SeqCst) {
                    break;
                }
                let case = referee.oracle.generate(&mut runner, (self.recipe)(index))?;
                if case.weight() <= self.heaviest {
                    let ruling = referee.rule(&mut runner, &case)?;
                    if matches!(ruling, Ruling::Failed(_)) {
                        end.fetch_min(index, SeqCst);
                    }
                    rulings.push((index, ruling));
                    progress.inc(1);
                }
            }
            Ok(rulings)
        };
        let workers = rayon::broadcast(|_| work().inspect_err(|_| end.store(0, SeqCst)));
        let rulings: Vec<(u64, Ruling)> = workers.into_iter().flatten_ok().try_collect()?;

        let mut tally = Tally::default();
        for (_, ruling) in rulings.into_iter().sorted_by_key(|&(index, _)| index) {
            match ruling {
                Ruling::Illegal => tally.illegal += 1,
                Ruling::Passed => tally.passed += 1,
                Ruling::Failed(failure) => return Ok((tally, Some(*failure))),
            }
        }
        Ok((tally, None))
    }
}

/// Draws on a terminal only.
pub fn spinner(label: &'static str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} {msg}: {pos} inputs, {elapsed}")?;
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    Ok(spinner)
}
