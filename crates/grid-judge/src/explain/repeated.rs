//! A program that is too slow or too large because it handles its states many times each.

use super::Explanation;
use super::search::{self, Recorder, add_rules, spread};
use crate::finding::{Evidence, Finding, InputSize};
use crate::program::SourceFile;
use crate::progress::Work;
use crate::stress::{Judge, Stress};
use crate::trial::Trial;
use anyhow::Result;
use itertools::Itertools;

/// The most inputs to record, and the most cells that one may have.
const INPUTS: usize = 5;
const MAX_CELLS: usize = 36;

/// Puts that hint before those about the counts.
pub fn explain(
    judge: &Judge,
    stress: Option<&Stress>,
    source: &SourceFile,
    failure: &Trial,
    explanation: &mut Explanation,
) -> Result<()> {
    let is_explained = explanation.hints.first().is_some_and(|hint| {
        matches!(
            hint.finding,
            Finding::RepeatedWork { .. }
                | Finding::RecursionRevisits { .. }
                | Finding::SlowOperation { .. }
        )
    });
    let (false, Some(stress)) = (is_explained, stress) else { return Ok(()) };
    let (mut worker, _progress) = (judge.worker()?, judge.progress.begin(Work::WatchingTheSearch));
    let mut recorder = Recorder::of(source, judge.program.limits)?;
    let mut trials = vec![failure.clone()];
    if failure.case.weight() > MAX_CELLS {
        let survey = stress.experiments().survey(true)?;
        trials = survey.all().cloned().sorted_by_key(Trial::size).collect();
    }
    let trials = trials.iter().collect_vec();
    let (others, mut observations) = (recorder.record(&mut worker, &trials)?, Vec::new());
    let endless = trials.iter().copied().find(|trial| trial.exceeds_limits());
    let ending = trials[trials.len() / 3..].iter().copied().filter(|trial| trial.fault.is_none());
    for trial in spread(&ending.collect_vec(), INPUTS).into_iter().chain(endless) {
        observations.extend(recorder.record_one(&mut worker, trial)?);
    }
    observations.extend(others);
    add_rules(&mut worker, &mut observations)?;
    if let Some(found) = search::repeated_state(source, &observations) {
        explanation.hints.truncate(1);
        explanation.hints.insert(
            0,
            found.hint.with(Evidence::SeenOnASmallInput { size: InputSize::of(&found.case) }),
        );
        explanation.playback = found.playback;
    }
    Ok(())
}
