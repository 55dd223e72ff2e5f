//! What the experiments on a failure come to.

use super::search::{Observation, Playback};
use crate::finding::Note;
use crate::hint::Hint;
use crate::stress::Judge;
use crate::trial::Trial;
use anyhow::Result;

#[derive(Default)]
pub struct Explanation {
    /// The input that the hints are about, if the user has not seen it yet.
    pub example: Option<Trial>,

    /// What the program had printed when it stopped, and the verdict's run did not show.
    pub printed: Option<String>,
    /// The most useful is first.
    pub hints: Vec<Hint>,
    pub notes: Vec<Note>,
    /// The search that the first hint is about.
    pub playback: Option<Playback>,
    /// The recorded runs that the search was diagnosed on.
    pub observations: Vec<Observation>,
}

impl Explanation {
    /// An experiment that cannot be made costs only its own hints.
    pub(super) fn attempt<T>(
        &mut self,
        judge: &Judge,
        experiment: &'static str,
        outcome: Result<T>,
    ) -> Result<Option<T>> {
        judge.cancel.check()?;
        let reason = |error| Note::ExperimentFailed {
            experiment,
            reason: grid_util::brief(&format!("{error:#}"), 30),
        };
        Ok(outcome.map_err(|error| self.notes.push(reason(error))).ok())
    }
}
