//! Why a program is too slow or too large.
//!
//! The program is counted line by line, on the failing input for a few seconds and on smaller
//! inputs of the same shape to their end. The plain program, counted alike, says what is normal.

mod costly_line;
mod nesting;
mod outline;
mod repeats;
mod scaling;

use super::probe::{Probe, Task};
use crate::finding::Finding;
use crate::hint::Hint;
use crate::problem::Problem;
use crate::program::SourceFile;
use crate::progress::Work;
use crate::run::Verdict;
use crate::stress::Judge;
use crate::trial::Trial;

use anyhow::Result;
use itertools::Itertools;
use scaling::Pair;
use std::thread;

const SECONDS: f64 = 2.0;
/// An input with no more cells than this is its own smallest example.
const SMALL: usize = 36;

pub fn hints(judge: &Judge, source: &SourceFile, failure: &Trial) -> Result<Vec<Hint>> {
    let (limits, mut worker) = (judge.program.limits, judge.worker()?);
    let progress = judge.progress.begin(Work::CountingLines);
    let (own, plain) = thread::scope(|scope| {
        let plain = scope.spawn(|| Probe::of(judge.program.plain_source()?, limits).ok());
        (Probe::of(source, limits), plain.join().expect("a build does not panic"))
    });
    let pair = Pair { judge, own: own?, plain };
    let answer = failure.expected.clone().unwrap_or_default();
    // Under a tracer, Python needs a while just to read a large input.
    let reading = if source.language.is_python() {
        failure.case.weight().min(1_000_000) as f64 * 2e-6
    } else {
        0.0
    };
    let failing = pair.measure(&mut worker, failure.case.clone(), answer, SECONDS + reading)?;
    drop(progress);

    let manifest = judge.problem.map(Problem::manifest);
    let alone = repeats::on_one_input(source, manifest, &failing);
    let names_a_loop = |hint: &Hint| !matches!(hint.finding, Finding::LineRunsTooOften { .. });
    if failure.case.weight() <= SMALL && alone.as_ref().is_some_and(names_a_loop) {
        return Ok(Vec::from_iter(alone));
    }
    let shape = pair.shape_of(&mut worker, failure)?;
    let samples = match shape {
        Some(recipe) => pair.measure_growth(&mut worker, recipe)?,
        None => Vec::new(),
    };
    // A user's generator cannot be asked for a size.
    let alone = match alone {
        None if shape.is_none() => pair
            .largest_generated(&mut worker)?
            .and_then(|sample| repeats::on_one_input(source, manifest, &sample)),
        alone => alone,
    };
    let ended = samples.iter().filter(|sample| sample.own.has_ended).collect_vec();
    let slow_operation = costly_line::slow_operation(source, &ended, &failing);
    // This input only settles a tie. If it cannot be measured, the hint names neither side.
    let irregular = || pair.irregular(&mut worker).ok().flatten();
    if let Some(hints) = repeats::hints(source, manifest, &ended, irregular, &failure.case) {
        return Ok(hints);
    }
    let stopped = samples.last().filter(|sample| !sample.own.has_ended);
    let sudden = alone.or_else(|| repeats::on_one_input(source, manifest, stopped?));
    // One line that runs very often may only be filling a large table.
    let is_telling =
        |hint: &Hint| names_a_loop(hint) || failure.verdict() != Some(Verdict::MemoryLimit);
    // Counts are exact and times are not, so a loop that turns far too often comes first.
    let runaway_loop = sudden.clone().filter(names_a_loop);
    if let Some(hint) = runaway_loop.or(slow_operation).or(sudden).filter(is_telling) {
        return Ok(vec![hint]);
    }

    Ok(Vec::from_iter(if failure.verdict() != Some(Verdict::MemoryLimit) {
        let has_own_shape = failure.recipe.is_some_and(|recipe| recipe.scaled_to(1).is_some());
        // Under its tracer, Python may not even have come to the slow part by the time that it is stopped.
        let timed = if source.language.is_python() && !failing.own.has_ended {
            pair.own.run(
                &mut worker.runner,
                &failure.case.text(),
                Task::Samples,
                limits.time.get().min(3.0 * SECONDS),
            )?
        } else {
            failing.own.clone()
        };
        costly_line::most_time(source, if has_own_shape { &ended } else { &[] }, &timed)
    } else if source.language.is_python() {
        // Tracing memory is too slow for the failing input, whose end would never be seen.
        let sample =
            ended.iter().rfind(|sample| sample.cells() <= 5000.0).copied().unwrap_or(&failing);
        let measured =
            pair.own.run(&mut worker.runner, &sample.case.text(), Task::Memory, SECONDS)?;
        costly_line::memory(source, sample, &measured)
    } else {
        costly_line::memory(source, &failing, &failing.own)
    }))
}
