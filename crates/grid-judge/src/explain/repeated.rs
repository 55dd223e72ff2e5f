//! A program whose counts show that it handles its states too often: the condition that lets one in again.

use super::Explanation;
use super::search::{self, Recorder, add_rules, spread};
use crate::finding::Finding;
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
    let revisits = explanation.hints.first().is_some_and(|hint| {
        matches!(
            hint.finding,
            Finding::LoopRevisits { .. } | Finding::NeverEnds { .. } | Finding::HeapIsFull { .. }
        )
    });
    let (true, Some(stress)) = (revisits, stress) else { return Ok(()) };
    let (mut worker, _progress) = (judge.worker()?, judge.progress.begin(Work::WatchingTheSearch));
    let mut recorder = Recorder::of(source, judge.program.limits)?;
    let mut trials = vec![failure.clone()];
    if failure.case.weight() > MAX_CELLS {
        let survey = stress.experiments().survey(true)?;
        trials = survey
            .all()
            .filter(|trial| trial.fault.is_none())
            .cloned()
            .sorted_by_key(Trial::size)
            .collect();
    }
    let trials = trials.iter().collect_vec();
    let (others, mut observations) = (recorder.record(&mut worker, &trials)?, Vec::new());
    for trial in spread(&trials[trials.len() / 3..], INPUTS) {
        observations.extend(recorder.record_one(&mut worker, trial)?);
    }
    observations.extend(others);
    add_rules(&mut worker, &mut observations)?;
    if let Some(found) = search::repeated_state(source, &observations) {
        explanation.hints.truncate(1);
        explanation.hints.insert(0, found.hint);
        explanation.playback = found.playback;
    }
    Ok(())
}
