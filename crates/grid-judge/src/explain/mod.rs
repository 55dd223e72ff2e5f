//! Explaining a failure by experiments on the user's program, unedited.
//!
//! The verdict comes from a plain run, and the experiments come afterwards. Each one says what it
//! measured, or nothing.

mod files;

use crate::judging::Judged;
use crate::run::{Runner, Verdict};
use crate::stress::{Referee, Stress, Survey, Trial};
use crate::worker::Worker;
use anyhow::Result;
use grid_testkit::Case;

/// One finding.
pub struct Hint {
    /// Whole sentences, on one line.
    pub text: String,
    /// Lines to show under it, such as the line of source that it names.
    pub shown: String,
    /// The chapter that treats this trap.
    pub chapter: Option<&'static str>,
}

impl Hint {
    pub fn new(text: String) -> Self {
        Self { text, shown: String::new(), chapter: None }
    }
}

#[derive(Default)]
pub struct Explanation {
    pub hints: Vec<Hint>,
    /// What else the user should know, such as a tool that was missing.
    pub notes: Vec<String>,
}

/// Explains the first failure among the cases that `judge` ran.
pub fn explain_judging(referee: &Referee, results: &[Judged]) -> Result<Explanation> {
    let Some(first) = results.iter().find(|judged| judged.fault.is_some()) else {
        return Ok(Explanation::default());
    };
    let as_text = |judged: &Judged| judged.as_trial(Case::from_text(&judged.case.input));
    // A starter's verdict should come at once, and needs no hunt for a cause.
    if first.is_silent() {
        let hint = files::hint(referee.suspect, &mut Runner::new()?, &first.case.input)?;
        return Ok(Explanation { hints: Vec::from_iter(hint), ..Explanation::default() });
    }
    if let Some(format) = Survey::of(results.iter().map(as_text)).format() {
        return Ok(Explanation { hints: vec![Hint::new(format)], ..Explanation::default() });
    }
    let known =
        Worker::new(referee.problem)?.read(&first.case.input)?.filter(|case| !case.is_text());
    let stress = known.as_ref().map(|_| Stress::new(*referee, None, 1)).transpose()?;
    explain(
        referee,
        stress.as_ref(),
        &known.map_or_else(|| as_text(first), |case| first.as_trial(case)),
    )
}

/// `stress` makes further inputs. Without it, only the failing input is studied.
pub fn explain(referee: &Referee, stress: Option<&Stress>, failure: &Trial) -> Result<Explanation> {
    let (mut worker, mut explanation) = (Worker::new(referee.problem)?, Explanation::default());
    if !failure.verdict().is_some_and(Verdict::is_about_resources) {
        explanation.hints.extend(files::hint(
            referee.suspect,
            &mut worker.runner,
            &failure.case.text(),
        )?);
    }
    if let Some(stress) = stress.filter(|_| explanation.hints.is_empty()) {
        explanation.hints.extend(stress.hints(failure)?.into_iter().map(Hint::new));
    }
    Ok(explanation)
}
