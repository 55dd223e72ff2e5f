//! Explaining a failure by experiments on the user's program, unedited.
//!
//! The verdict comes from a plain run, and the experiments come afterwards. Each one gives a
//! [`Finding`](crate::finding::Finding) with what it measured, or nothing.

mod checked;
mod cost;
mod crash;
mod explanation;
mod files;
mod luck;
mod printed;
mod probe;
mod repeated;
mod search;
mod wrong;

pub use explanation::Explanation;
pub use luck::{Effort, find_undefined_step};
pub use search::{Claim, Observation, Playback, add_rules, diagnose};

use crate::problem::Problem;
use crate::progress::Work;
use crate::run::{Fault, Limits, Verdict};
use crate::stress::{Judge, Stress};
use crate::trial::Trial;
use anyhow::Result;
use grid_testkit::Case;
use probe::Probe;
use search::Recorder;
use std::time::Duration;
use wrong::Diagnosis;

/// `judge` spends this long on making its first failure smaller: a wrong answer, and any other.
const SHRINK_TIME: [Duration; 2] = [Duration::from_millis(1500), Duration::from_secs(4)];
/// Debugging prints are worth a second run only on an input that a person can follow.
const READABLE_BYTES: usize = 10_000;

/// Explains the first failure among the cases that `judge` ran.
pub fn explain_judging(judge: &Judge, results: &[Trial]) -> Result<Explanation> {
    let Some(first) = results.iter().find(|trial| trial.fault.is_some()) else {
        return Ok(Explanation::default());
    };
    // A starter's verdict should come at once, and needs no hunt for a cause.
    if judge.program.is_starter {
        return Ok(Explanation::default());
    }
    let mut worker = judge.worker()?;
    let mut with_structure = |trial: &Trial| {
        let case = worker.read(&trial.case.text())?.filter(|case| !case.is_text());
        anyhow::Ok(Trial {
            case: case.unwrap_or(trial.case.clone()),
            is_validated: worker.validates(),
            ..trial.clone()
        })
    };
    let failure = with_structure(first)?;
    let seen = results
        .iter()
        .filter(|trial| is_readable(trial))
        .map(with_structure)
        .collect::<Result<Vec<_>>>()?;
    if !worker.has_generator()? {
        return explain(judge, None, &failure, &seen);
    }
    let alike = seen.iter().filter(|trial| failure.is_wrong() && trial.is_wrong());
    let smallest =
        alike.chain([&failure]).min_by_key(|trial| trial.size()).unwrap_or(&failure).clone();
    let (stress, time) =
        (Stress::new(*judge, None, 1)?, SHRINK_TIME[usize::from(!failure.is_wrong())]);
    let smaller = stress.shrink_briefly(smallest, time)?;
    let mut explanation = explain(judge, Some(&stress), &smaller, &seen)?;
    explanation.example =
        explanation.example.or(Some(smaller)).filter(|example| example.case != failure.case);
    Ok(explanation)
}

/// `stress` makes further inputs, and `seen` are runs that have been made already.
pub fn explain(
    judge: &Judge,
    stress: Option<&Stress>,
    failure: &Trial,
    seen: &[Trial],
) -> Result<Explanation> {
    let source = judge
        .program
        .source
        .as_ref()
        .map(|(source, _)| source)
        .filter(|source| Probe::can_watch(source));
    let mut explanation = Explanation::default();
    if matches!(failure.fault, Some(Fault::NoSuchFunction { .. }))
        || failure.run.lacking_stand_in().is_some()
    {
        return Ok(explanation);
    }
    if let Some(source) = source
        && !failure.is_wrong()
        && is_readable(failure)
    {
        explanation.printed = printed::before_stopping(judge, source, failure).unwrap_or_default();
    }
    if !failure.exceeds_limits() && failure.verdict() != Some(Verdict::OutputLimit) {
        Diagnosis { judge, source, experiments: stress.map(Stress::experiments), failure, seen }
            .explain(&mut explanation)?;
    } else if let Some(source) = source {
        // C++ may run wild after a step that has no defined meaning.
        if source.language.is_c_family() && is_readable(failure) {
            explanation.hints.extend(checked::hint_on(judge, source, failure).unwrap_or_default());
        }
        if explanation.hints.is_empty() {
            explanation.hints = explanation
                .attempt(judge, "counts", cost::hints(judge, source, failure))?
                .unwrap_or_default();
            let repeat = repeated::explain(judge, stress, source, failure, &mut explanation);
            explanation.attempt(judge, "search", repeat)?;
        }
    }
    Ok(explanation)
}

/// The program's search on a small legal input, or on one test of it. `None` if it cannot be watched.
pub fn play(judge: &Judge, input: &str) -> Result<Option<Playback>> {
    let source = judge.program.source.as_ref().map(|(source, _)| source);
    let Some(source) =
        source.filter(|source| Probe::can_watch(source) && input.len() <= READABLE_BYTES)
    else {
        return Ok(None);
    };
    let (mut worker, _progress) = (judge.worker()?, judge.progress.begin(Work::WatchingTheSearch));
    let case = worker.read(input)?.unwrap_or(Case::from_text(input.to_owned()));
    let Some(whole) = judge.attempt(&mut worker, &case)?.filter(|trial| !trial.exceeds_limits())
    else {
        return Ok(None);
    };
    let (mut alone, mut others) = (Vec::new(), Vec::new());
    if worker.has_generator()? {
        let stress = Stress::new(*judge, None, 1)?;
        alone = stress.experiments().tests_alone(&whole)?;
        others.extend(stress.experiments().survey(true)?.all().cloned());
    } else {
        for sample in judge.problem.map(Problem::samples).unwrap_or_default() {
            others.extend(judge.attempt(&mut worker, &Case::from_text(sample.input))?);
        }
    }
    let shown = alone.iter().min_by_key(|trial| trial.fault.is_none()).unwrap_or(&whole);
    let mut recorder = Recorder::of(source, judge.program.limits)?;
    let others = recorder.record(&mut worker, &Vec::from_iter(&others))?;
    let Some(own) = recorder.record_one(&mut worker, shown)? else { return Ok(None) };
    let mut observations = [vec![own], others].concat();
    add_rules(&mut worker, &mut observations)?;
    let has_crashed = shown.verdict() == Some(Verdict::RuntimeError);
    if !observations[0].rules.is_empty() {
        return Ok(search::play(source, &observations, has_crashed));
    }
    let reference = judge.reference_source().filter(Probe::can_watch);
    if let Some(reference) = &reference {
        Recorder::of(reference, Limits::GENEROUS)?
            .add_as_reference(&mut worker, &mut observations)?;
    }
    Ok(search::play_without_rules(source, reference.as_ref(), &observations, has_crashed))
}

fn is_readable(failure: &Trial) -> bool {
    failure.case.text().len() <= READABLE_BYTES
}
