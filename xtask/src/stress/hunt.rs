//! Trying inputs on all cores, and narrowing a failure down.

use super::referee::{Failure, Referee, Ruling};
use crate::run::Runner;
use anyhow::Result;
use grid_testkit::internal::{Recipe, shrink};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant};

/// Shrinking can stall on an input that no single edit improves. If it ends heavier than this, a
/// second hunt looks among tiny inputs for a lighter one.
const TINY_WEIGHT: usize = 12;
const TINY_SIDE: usize = 4;
const SECOND_HUNT: u64 = 1500;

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

/// Returns a smaller failure, and whether shrinking it ended before `deadline`.
pub fn minimise(
    referee: &Referee,
    failure: Failure,
    seed: u64,
    deadline: Instant,
) -> Result<(Failure, bool)> {
    let (failure, is_done) = shrunk(referee, failure, deadline)?;
    if !is_done || failure.case.weight() <= TINY_WEIGHT {
        return Ok((failure, is_done));
    }
    let recipe = |index| Recipe::up_to(TINY_SIDE, !seed, index);
    // Leaves time to shrink what it finds.
    let cutoff = deadline - deadline.saturating_duration_since(Instant::now()) / 3;
    let hunt = Hunt {
        label: "looking for smaller",
        recipe: &recipe,
        inputs: SECOND_HUNT,
        heaviest: TINY_WEIGHT,
        deadline: cutoff,
    };
    hunt.run(referee)?.1.map_or(Ok((failure, true)), |lighter| shrunk(referee, lighter, deadline))
}

fn shrunk(referee: &Referee, mut failure: Failure, deadline: Instant) -> Result<(Failure, bool)> {
    let (mut runner, progress) = (Runner::new()?, spinner("shrinking")?);
    let (mut error, mut cleared) = (None, HashSet::new());
    let (_, is_done) = shrink(failure.case.clone(), deadline, &mut |case| {
        let fingerprint = std::hash::BuildHasher::hash_one(cleared.hasher(), case.text());
        if cleared.contains(&fingerprint) {
            return Some(false);
        }
        progress.inc(1);
        match referee.rule(&mut runner, case).map_err(|cause| error = Some(cause)).ok()? {
            Ruling::Failed(smaller) => failure = *smaller,
            _ => drop(cleared.insert(fingerprint)),
        }
        Some(!cleared.contains(&fingerprint))
    });
    error.map_or(Ok((failure, is_done)), Err)
}

/// Draws on a terminal only.
fn spinner(label: &'static str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} {msg}: {pos} inputs, {elapsed}")?;
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    Ok(spinner)
}
