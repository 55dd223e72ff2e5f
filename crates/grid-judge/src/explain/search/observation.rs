//! All that a diagnosis of a search rests on. It can be stored, and then needs no compiler.

use crate::worker::Worker;
use anyhow::Result;
use grid_testkit::Case;
use grid_testkit::internal::Rules;
use serde::{Deserialize, Serialize};

/// One recorded run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Observation {
    pub case: Case,
    pub expected: String,
    pub has_failed: bool,
    /// With the events of the record in them.
    pub stdout: String,
    pub stderr: String,
    /// The reference's record of the same input, where there are no rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    /// They are not stored, since the problem can give them again.
    #[serde(skip)]
    pub rules: Vec<Rules>,
}

pub fn add_rules(worker: &mut Worker, observations: &mut [Observation]) -> Result<()> {
    for observation in observations {
        observation.rules = worker.rules(&observation.case.text())?;
    }
    Ok(())
}
