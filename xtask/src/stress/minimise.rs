//! Narrowing a failure down, by shrinking it and by hunting among smaller inputs.

use super::hunt::{Hunt, spinner};
use super::referee::{Failure, Referee, Ruling};
use crate::run::Runner;
use anyhow::Result;
use grid_testkit::internal::{Recipe, shrink};
use std::collections::HashSet;
use std::time::Instant;

/// A hunt for a failure of at most `weight`, among so many `inputs` with no longer `side`.
struct Scale {
    weight: usize,
    side: usize,
    inputs: u64,
}

/// Tried before shrinking: a slow program could spend all the time on a few runs of a large input.
const SMALL: Scale = Scale { weight: 200, side: 7, inputs: 400 };
/// Tried after it: shrinking can stall on an input that no single edit improves.
const TINY: Scale = Scale { weight: 12, side: 4, inputs: 1500 };

/// Returns a smaller failure, and whether shrinking it ended before `deadline`.
pub fn minimise(
    referee: &Referee,
    failure: Failure,
    seed: u64,
    deadline: Instant,
) -> Result<(Failure, bool)> {
    let lighter = |failure: &Failure, scale: Scale| -> Result<Option<Failure>> {
        if failure.case.weight() <= scale.weight {
            return Ok(None);
        }
        let hunt = Hunt {
            label: "looking for smaller",
            recipe: &|index| Recipe::up_to(scale.side, !seed, index),
            inputs: scale.inputs,
            heaviest: scale.weight,
            // Leaves time to shrink what it finds.
            deadline: deadline - deadline.saturating_duration_since(Instant::now()) / 2,
        };
        Ok(hunt.run(referee)?.1)
    };
    let failure = lighter(&failure, SMALL)?.unwrap_or(failure);
    let (failure, is_done) = shrunk(referee, failure, deadline)?;
    if !is_done {
        return Ok((failure, false));
    }
    lighter(&failure, TINY)?.map_or(Ok((failure, true)), |tiny| shrunk(referee, tiny, deadline))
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
