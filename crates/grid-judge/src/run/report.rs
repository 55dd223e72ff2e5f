//! What the supervisor measures of a run.

use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub code: Option<i32>,
    /// How the program ended, unless that was with exit code 0.
    pub failure: Option<(String, Option<Cause>)>,
    /// CPU time, with that of its children.
    pub time: Duration,
    /// How long nothing of it wanted to run.
    pub idle: Duration,
    pub peak_bytes: u64,
    pub output_bytes: u64,
}

/// What the way in which a program ended usually means.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Memory,
    Stack,
    Abort,
    Arithmetic,
    Unreachable,
    /// Windows could not load a DLL, or found another than the one that was linked against.
    Library,
}

/// What a program and its children have used so far.
#[derive(Default)]
pub struct Sample {
    pub time: Duration,
    pub bytes: u64,
}
