//! Narrowing a failure down, by shrinking it and by hunting among smaller inputs.

use super::Judge;
use super::hunt::{Hunt, HuntStats};
use super::source::{InputKind, InputSource};
use crate::progress::Work;
use crate::run::{Heap, Limits};
use crate::trial::Trial;
use anyhow::Result;
use grid_testkit::internal::shrink;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

/// A failure with more bytes than this is worth a hunt for a smaller one before it is shrunk: a
/// slow program could spend all the time on a few runs of it.
const SMALL_BYTES: usize = 400;
/// And this after: shrinking can stall on an input that no single edit improves.
const TINY_BYTES: usize = 30;
const INPUTS: u64 = 1500;
/// No search is slow on an input with fewer bytes than this, so a program that is may never end.
const SHORT_BYTES: usize = 600;
const BRIEF_HUNT: Duration = Duration::from_millis(1000);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// No single edit leaves it failing.
    Shrunk,
    OutOfTime,
    /// It meets a limit, which a smaller input might not, and each try would take long.
    Costly,
    /// Nothing could tell whether a smaller one is legal, so it is just as the generator made it.
    Whole,
}

pub fn minimise(
    judge: &Judge,
    source: &InputSource,
    mut failure: Trial,
    deadline: Instant,
) -> Result<(Trial, Ending)> {
    if failure.exceeds_limits() {
        return match smaller_than_costly(judge, source, &failure, judge.program.limits)? {
            Some(smaller) if smaller.exceeds_limits() => Ok((smaller, Ending::Shrunk)),
            Some(wrong) => minimise(judge, source, wrong, deadline),
            None => Ok((failure, Ending::Costly)),
        };
    }
    let mut series = 0;
    let mut hunt = |scale: InputKind, bytes: usize, is_wanted: &(dyn Fn(&Trial) -> bool + Sync)| {
        // Each leaves time for what follows.
        let deadline = deadline - deadline.saturating_duration_since(Instant::now()) * 2 / 3;
        let inputs = if source.is_steerable() { INPUTS } else { INPUTS / 5 };
        let hunt = Hunt {
            work: Work::LookingForSmaller,
            inputs,
            batch: judge.batch_size(),
            deadline,
            is_worth_trying: &|case| case.weight() < bytes && case.text().len() < bytes,
            is_wanted,
        };
        series += 1;
        hunt.run(judge, &source.stream(scale, series), &mut HuntStats::default())
    };
    let bytes = |trial: &Trial| trial.case.text().len();
    let verdict = failure.verdict();
    let is_alike = |trial: &Trial| trial.verdict() == verdict;
    if !failure.is_validated {
        while let Some(smaller) = hunt(InputKind::Small, bytes(&failure), &is_alike)? {
            failure = smaller;
        }
        return Ok((failure, Ending::Whole));
    }
    for scale in [InputKind::Fixtures, InputKind::Small] {
        if bytes(&failure) > SMALL_BYTES {
            failure = hunt(scale, SMALL_BYTES, &is_alike)?.unwrap_or(failure);
        }
    }
    let (failure, ending) = shrunk(judge, failure, deadline)?;
    if ending == Ending::Shrunk
        && bytes(&failure) > TINY_BYTES
        && failure.case.weight() > 12
        && let Some(tiny) = hunt(InputKind::UpTo(4), TINY_BYTES, &is_alike)?
    {
        return shrunk(judge, tiny, deadline);
    }
    Ok((failure, ending))
}

/// A wrong answer on a small input, which is easier to fix than slowness, or else a tiny input on
/// which the program still meets `limits`. Each try gets only a moment.
pub fn smaller_than_costly(
    judge: &Judge,
    source: &InputSource,
    failure: &Trial,
    limits: Limits,
) -> Result<Option<Trial>> {
    let moment = if limits.heap == Heap::Collected { 0.8 } else { 0.3 };
    let impatient =
        Judge { short_limits: Some(limits.lasting(limits.time.get().min(moment))), ..*judge };
    let hunt = |scale, is_wanted: &(dyn Fn(&Trial) -> bool + Sync)| {
        let is_worth_trying = &|case: &grid_testkit::Case| {
            case.weight() < failure.case.weight().min(10 * SMALL_BYTES)
        };
        let hunt = Hunt {
            is_worth_trying,
            is_wanted,
            ..Hunt::new(Work::LookingForSmaller, INPUTS, Instant::now() + BRIEF_HUNT)
        };
        hunt.run(&impatient, &source.stream(scale, 50), &mut HuntStats::default())
    };
    if let Some(wrong) = hunt(InputKind::Fixtures, &|trial| !trial.exceeds_limits())? {
        return Ok(Some(wrong));
    }
    if failure.case.text().len() > SHORT_BYTES || !failure.is_validated {
        return Ok(None);
    }
    let tiny = hunt(InputKind::UpTo(4), &Trial::exceeds_limits)?;
    let (tiny, _) =
        shrunk(&impatient, tiny.unwrap_or(failure.clone()), Instant::now() + 3 * BRIEF_HUNT)?;
    if tiny.case == failure.case {
        return Ok(None);
    }
    let _progress = judge.progress.begin(Work::RunningAgain);
    let at_full_limits = Judge { short_limits: Some(limits), ..*judge };
    Ok(at_full_limits.attempt(&mut judge.worker()?, &tiny.case)?.filter(Trial::exceeds_limits))
}

pub fn shrunk(judge: &Judge, failure: Trial, deadline: Instant) -> Result<(Trial, Ending)> {
    shrunk_within(judge, failure, deadline, Duration::MAX)
}

/// `budget` is the CPU time that the program may use.
pub fn shrunk_within(
    judge: &Judge,
    mut failure: Trial,
    deadline: Instant,
    budget: Duration,
) -> Result<(Trial, Ending)> {
    if !failure.is_validated {
        return Ok((failure, Ending::Whole));
    }
    let (mut worker, progress) = (judge.worker()?, judge.progress.begin(Work::Shrinking));
    let (mut error, mut cleared) = (None, HashSet::new());
    let (_, is_done) = shrink(failure.case.clone(), deadline, &mut |case| {
        let fingerprint = cleared.hasher().hash_one(case.text());
        if cleared.contains(&fingerprint) {
            return Some(false);
        }
        if worker.time_used() > budget {
            return None;
        }
        progress.advance(1);
        match judge.attempt(&mut worker, case).map_err(|cause| error = Some(cause)).ok()? {
            Some(smaller)
                if smaller.verdict() == failure.verdict()
                    || smaller.exceeds_limits() && failure.exceeds_limits() =>
            {
                failure = smaller
            }
            _ => drop(cleared.insert(fingerprint)),
        }
        Some(!cleared.contains(&fingerprint))
    });
    error.map_or(Ok((failure, if is_done { Ending::Shrunk } else { Ending::OutOfTime })), Err)
}
