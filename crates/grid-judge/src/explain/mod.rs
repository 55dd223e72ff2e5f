//! Explaining a failure by experiments on the user's program, unedited.
//!
//! The verdict comes from a plain run, and the experiments come afterwards. Each one says what it
//! measured, or nothing.

mod checked;
mod cost;
mod crash;
mod files;
mod hint;
mod printed;
mod probe;
mod table;

pub use hint::Hint;

use crate::judging::Judged;
use crate::program::SourceFile;
use crate::run::{Runner, Verdict, interrupt, tells_of_dead_thread};
use crate::stress::{Referee, Stress, Survey, Trial};
use crate::worker::Worker;
use anyhow::Result;
use grid_testkit::Case;
use probe::{Probe, Task};
use std::time::Duration;

/// `judge` spends this long on making its first failure smaller.
const SHRINK_TIME: Duration = Duration::from_secs(4);
/// Debugging prints are worth a second run only on an input that a person can follow.
const READABLE_BYTES: usize = 10_000;

#[derive(Default)]
pub struct Explanation {
    /// The input that the hints are about, if the user has not seen it yet.
    pub smaller: Option<Trial>,
    /// What the program had printed when it stopped, and the verdict's run did not show.
    pub printed: Option<String>,
    pub hints: Vec<Hint>,
    /// What else the user should know, such as a tool that was missing.
    pub notes: Vec<String>,
}

impl Explanation {
    /// An experiment that cannot be made costs only its own hints. `aim` follows "cannot".
    fn add(&mut self, aim: &str, hints: Result<impl IntoIterator<Item = Hint>>) -> Result<()> {
        interrupt::check()?;
        match hints {
            Ok(hints) => self.hints.extend(hints),
            Err(error) => self
                .notes
                .push(format!("cannot {aim}: {}", grid_files::brief(&error.to_string(), 1))),
        }
        Ok(())
    }

    /// For a program that passed a limit on time, memory or output.
    fn add_why_costly(
        &mut self,
        referee: &Referee,
        source: &SourceFile,
        failure: &Trial,
    ) -> Result<()> {
        // C++ may run wild after a step that has no defined meaning.
        if source.language.is_c_family() && is_readable(failure) {
            self.hints.extend(crash_hint(referee, source, failure).unwrap_or_default());
        }
        if self.hints.is_empty() {
            self.add("count how often each line runs", cost::hints(referee, source, failure))?;
        }
        Ok(())
    }

    /// For a program that crashed or gave a wrong answer.
    fn add_why_wrong(
        &mut self,
        referee: &Referee,
        source: Option<&SourceFile>,
        stress: Option<&Stress>,
        failure: &Trial,
    ) -> Result<()> {
        self.hints.extend(files::hint(referee.suspect, &mut Runner::new()?, &failure.case.text())?);
        if !self.hints.is_empty() {
            return Ok(());
        }
        if let Some(source) = source {
            let may_have_crashed = !is_wrong(failure)
                || source.language.is_c_family()
                || tells_of_dead_thread(&failure.stderr);
            if may_have_crashed {
                self.add("look for the line that crashes", crash_hint(referee, source, failure))?;
            }
            if is_wrong(failure) && self.hints.is_empty() && stress.is_some() {
                self.add("read your program's tables", table::hint(referee, source, failure))?;
            }
        }
        if let Some(stress) = stress {
            let patterns = stress.hints(failure, !self.hints.is_empty())?;
            self.hints.extend(patterns.into_iter().map(Hint::new));
        }
        Ok(())
    }
}

/// Explains the first failure among the cases that `judge` ran.
pub fn explain_judging(referee: &Referee, results: &[Judged]) -> Result<Explanation> {
    let Some(first) = results.iter().find(|judged| judged.fault.is_some()) else {
        return Ok(Explanation::default());
    };
    let as_text = |judged: &Judged| judged.as_trial(Case::from_text(&judged.case.input));
    // A starter's verdict should come at once, and needs no hunt for a cause.
    if first.is_silent() || referee.suspect.is_starter {
        let hint = files::hint(referee.suspect, &mut Runner::new()?, &first.case.input)?;
        return Ok(Explanation { hints: Vec::from_iter(hint), ..Explanation::default() });
    }
    if let Some(format) = Survey::of(results.iter().map(as_text)).format() {
        return Ok(Explanation { hints: vec![Hint::new(format)], ..Explanation::default() });
    }
    let known =
        Worker::new(referee.problem)?.read(&first.case.input)?.filter(|case| !case.is_text());
    let Some(failure) = known.map(|case| first.as_trial(case)) else {
        return explain(referee, None, &as_text(first));
    };
    let stress = Stress::new(*referee, None, 1)?;
    let smaller = stress.shrink_briefly(failure.clone(), SHRINK_TIME)?;
    let explanation = explain(referee, Some(&stress), &smaller)?;
    let is_new = smaller.case != failure.case && !explanation.hints.is_empty();
    Ok(Explanation { smaller: is_new.then_some(smaller), ..explanation })
}

/// `stress` makes further inputs. Without it, only the failing input is studied.
pub fn explain(referee: &Referee, stress: Option<&Stress>, failure: &Trial) -> Result<Explanation> {
    let source = referee.suspect.source.as_ref().map(|(source, _)| source);
    let source = source.filter(|source| Probe::can_watch(source));
    let has_overrun = failure
        .verdict()
        .is_some_and(|verdict| verdict.is_about_resources() || verdict == Verdict::OutputLimit);

    let mut explanation = Explanation::default();
    if let Some(source) = source.filter(|_| !is_wrong(failure) && is_readable(failure)) {
        explanation.printed =
            printed::before_stopping(referee.suspect, source, failure).unwrap_or_default();
    }
    match source {
        _ if !has_overrun => explanation.add_why_wrong(referee, source, stress, failure)?,
        Some(source) => explanation.add_why_costly(referee, source, failure)?,
        None => {}
    }
    Ok(explanation)
}

fn is_wrong(failure: &Trial) -> bool {
    failure.verdict() == Some(Verdict::WrongAnswer)
}

fn is_readable(failure: &Trial) -> bool {
    failure.case.text().len() <= READABLE_BYTES
}

fn crash_hint(referee: &Referee, source: &SourceFile, failure: &Trial) -> Result<Option<Hint>> {
    let (mut runner, _progress) =
        (Runner::new()?, referee.progress.begin("running it with checks"));
    match source.language.is_c_family() {
        true => checked::hint(
            &checked::build(referee.suspect, source)?,
            &mut runner,
            &failure.case.text(),
        ),
        false => crash::hint(
            source,
            &Probe::of(source, referee.suspect.limits, Task::Crash)?,
            &mut runner,
            failure,
        ),
    }
}

/// For a C or C++ program that has passed: an input on which it is right only by luck, and why.
pub fn find_undefined_step(stress: &Stress) -> Result<Explanation> {
    let (program, mut explanation) = (stress.referee.suspect, Explanation::default());
    let Some((source, _)) =
        program.source.as_ref().filter(|(source, _)| source.language.is_c_family())
    else {
        return Ok(explanation);
    };
    let mut smaller = None;
    let hint = checked::build(program, source).and_then(|checked| {
        let Some(crash) = stress.with_suspect(&checked).find_crash(SHRINK_TIME)? else {
            return Ok(None);
        };
        checked::hint(&checked, &mut Runner::new()?, &smaller.insert(crash).case.text())
    });
    explanation.add("check for reading past an array", hint)?;
    Ok(Explanation { smaller, ..explanation })
}
