//! How long work tells a front end that it is going on.

use serde::Serialize;

pub trait Progress: Sync {
    /// Shows that some work has begun, until what it returns is dropped.
    fn begin(&self, work: Work) -> Box<dyn Activity + '_>;
}

pub trait Activity: Sync {
    /// Adds to the number of inputs that have been tried.
    fn advance(&self, inputs: usize);
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Work {
    Hunting,
    LookingForSmaller,
    Shrinking,
    RunningAgain,
    LookingForTheCause,
    WatchingTheSearch,
    RunningWithChecks,
    CountingLines,
    MeasuringGrowth,
    TryingThePrograms,
}
