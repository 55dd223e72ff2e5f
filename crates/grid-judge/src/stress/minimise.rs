//! Narrowing a failure down, by shrinking it and by hunting among smaller inputs.

use super::hunt::{Hunt, Tally};
use super::referee::{Referee, Trial};
use super::source::{Scale, Source};
use crate::run::Verdict;
use crate::worker::Worker;
use anyhow::Result;
use grid_testkit::internal::shrink;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Instant;

/// A failure with more bytes than this is worth a hunt for a smaller one before it is shrunk: a
/// slow program could spend all the time on a few runs of it.
const SMALL_BYTES: usize = 400;
/// And this after: shrinking can stall on an input that no single edit improves.
const TINY_BYTES: usize = 30;
const INPUTS: u64 = 1500;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// No single edit leaves it failing.
    Shrunk,
    OutOfTime,
    /// Its structure is unknown and nothing validates it, so it is just as the generator made it.
    Whole,
}

pub fn minimise(
    referee: &Referee,
    source: &Source,
    mut failure: Trial,
    deadline: Instant,
) -> Result<(Trial, Ending)> {
    let mut series = 0;
    let mut hunt = |label: &'static str,
                    scale: Scale,
                    bytes: usize,
                    is_wanted: &(dyn Fn(&Trial) -> bool + Sync)| {
        // Each leaves time for what follows.
        let deadline = deadline - deadline.saturating_duration_since(Instant::now()) * 2 / 3;
        let inputs = if source.is_steerable() { INPUTS } else { INPUTS / 5 };
        let hunt = Hunt {
            label,
            inputs,
            deadline,
            is_worth_trying: &|case| case.weight() < bytes && case.text().len() < bytes,
            is_wanted,
        };
        series += 1;
        hunt.run(referee, &source.stream(scale, series), &mut Tally::default())
    };
    let is_slow = |trial: &Trial| trial.verdict().is_some_and(Verdict::is_about_resources);
    let bytes = |trial: &Trial| trial.case.text().len();
    for scale in [Scale::Fixtures, Scale::UpTo(20)] {
        if is_slow(&failure) {
            failure = hunt(
                "looking for a wrong answer",
                scale,
                bytes(&failure).min(10 * SMALL_BYTES),
                &|trial| !is_slow(trial),
            )?
            .unwrap_or(failure);
        }
    }
    let verdict = failure.verdict();
    let is_alike = |trial: &Trial| trial.verdict() == verdict;
    if failure.case.is_text() && !failure.is_validated {
        while let Some(smaller) =
            hunt("looking for smaller", Scale::Small, bytes(&failure), &is_alike)?
        {
            failure = smaller;
        }
        return Ok((failure, Ending::Whole));
    }
    for scale in [Scale::Fixtures, Scale::Small] {
        if bytes(&failure) > SMALL_BYTES {
            failure =
                hunt("looking for smaller", scale, SMALL_BYTES, &is_alike)?.unwrap_or(failure);
        }
    }
    let (failure, ending) = shrunk(referee, failure, deadline)?;
    if ending == Ending::Shrunk
        && bytes(&failure) > TINY_BYTES
        && failure.case.weight() > 12
        && let Some(tiny) = hunt("looking for smaller", Scale::UpTo(4), TINY_BYTES, &is_alike)?
    {
        return shrunk(referee, tiny, deadline);
    }
    Ok((failure, ending))
}

fn shrunk(referee: &Referee, mut failure: Trial, deadline: Instant) -> Result<(Trial, Ending)> {
    let (mut worker, progress) =
        (Worker::new(referee.problem)?, referee.progress.begin("shrinking"));
    let (mut error, mut cleared) = (None, HashSet::new());
    let (_, is_done) = shrink(failure.case.clone(), deadline, &mut |case| {
        let fingerprint = cleared.hasher().hash_one(case.text());
        if cleared.contains(&fingerprint) {
            return Some(false);
        }
        progress.tick();
        match referee.attempt(&mut worker, case).map_err(|cause| error = Some(cause)).ok()? {
            Some(smaller) if smaller.verdict() == failure.verdict() => failure = smaller,
            _ => drop(cleared.insert(fingerprint)),
        }
        Some(!cleared.contains(&fingerprint))
    });
    error.map_or(Ok((failure, if is_done { Ending::Shrunk } else { Ending::OutOfTime })), Err)
}
