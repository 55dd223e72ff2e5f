//! Why a program gives a wrong answer, or crashes.
//!
//! A tested cause comes before a pattern in the answers, and that before a bare fact.

use super::probe::Probe;
use super::search::{self, Claim, Found, Recorder};
use super::{Explanation, checked, crash, files};
use crate::finding::{Checked, Finding, Note};
use crate::hint::Hint;
use crate::messages::render;
use crate::program::SourceFile;
use crate::progress::Work;
use crate::run::Limits;
use crate::stress::{Experiments, Judge, Survey};
use crate::trial::Trial;
use anyhow::Result;
use itertools::Itertools;
use std::thread;

/// The number of passing inputs on which a checked build is tried too.
const CHECKED_PASSES: usize = 4;

pub struct Diagnosis<'a> {
    pub judge: &'a Judge<'a>,
    /// Only if it is in a language that can be watched.
    pub source: Option<&'a SourceFile>,
    /// Without a generator, only the inputs that have been run are studied.
    pub experiments: Option<Experiments<'a>>,
    pub failure: &'a Trial,
    /// Other runs of the program.
    pub seen: &'a [Trial],
}

impl Diagnosis<'_> {
    pub fn explain(&self, explanation: &mut Explanation) -> Result<()> {
        if let Some(hint) =
            files::hint(self.judge.program, &mut self.judge.runner()?, &self.failure.case.text())?
        {
            explanation.hints.push(hint);
            return Ok(());
        }
        if !self.failure.is_wrong() || self.failure.run.has_dead_thread() {
            return self.explain_crash(explanation);
        }
        // A build takes long, so it goes on beside the runs.
        let (recorder, survey) = thread::scope(|scope| {
            let recorder = scope.spawn(|| {
                self.source.map(|source| Recorder::of(source, self.judge.program.limits))
            });
            let survey = self.survey();
            (recorder.join().expect("a build does not panic"), survey)
        });
        let (survey, alone) = survey?;
        if let Some(hint) = self.outside_the_search(&survey, &alone)? {
            explanation.hints.push(hint);
            return Ok(());
        }
        let mut found = Err(Checked::LanguageIsNotWatched);
        if let Some((source, recorder)) = self.source.zip(recorder) {
            let watched =
                recorder.and_then(|recorder| self.watch(source, recorder, &survey, explanation));
            found = explanation
                .attempt(self.judge, "search", watched)?
                .unwrap_or(Err(Checked::NothingWasRecorded));
        }
        let claim = found.as_ref().map_or(Claim::Fact, |(found, _)| found.claim);
        let mut general = None;
        if claim < Claim::Cause
            && let Some(experiments) = &self.experiments
        {
            general = experiments.typical_mistake(self.failure, &survey)?.map(Hint::new);
        }
        if claim == Claim::Fact && general.is_none() {
            general = self.undefined_step(&survey, explanation)?;
        }
        if claim == Claim::Fact && general.is_none() {
            general = self.pattern(survey)?;
        }
        match (general, found) {
            (Some(general), Ok((found, trial))) if claim == Claim::Step => {
                self.show(
                    Found { hint: found.hint.under(general.finding), ..found },
                    trial,
                    explanation,
                );
            }
            (Some(general), _) => explanation.hints.push(general),
            (None, Ok((found, trial))) => self.show(found, trial, explanation),
            (None, Err(checked)) => explanation.notes.push(Note::NothingProved { checked }),
        }
        Ok(())
    }

    fn explain_crash(&self, explanation: &mut Explanation) -> Result<()> {
        let progress = self.judge.progress.begin(Work::RunningWithChecks);
        let crash = match self.source {
            Some(source) if source.language.is_c_family() => {
                checked::hint_on(self.judge, source, self.failure)
            }
            Some(source) => crash::hint(self.judge, source, self.failure),
            None => Ok(None),
        };
        drop(progress);
        let (crash, (survey, alone)) =
            (explanation.attempt(self.judge, "crash", crash)?.flatten(), self.survey()?);
        explanation
            .hints
            .extend(crash.into_iter().chain(self.outside_the_search(&survey, &alone)?));
        if explanation.hints.is_empty() {
            explanation.hints.extend(self.pattern(survey)?);
        }
        Ok(())
    }

    /// Small inputs and all that has been seen, and also the tests of the failing input alone.
    fn survey(&self) -> Result<(Survey, Vec<Trial>)> {
        let known = Survey::of([self.failure].into_iter().chain(self.seen).cloned());
        let Some(experiments) = &self.experiments else { return Ok((known, Vec::new())) };
        let alone = experiments.tests_alone(self.failure)?;
        let survey = known
            .with(experiments.survey(!self.failure.is_wrong())?)
            .with(Survey::of(alone.clone()));
        let survey = if self.failure.is_wrong() {
            experiments.around_the_failures(survey, search::MAX_FAILING)?
        } else {
            survey
        };
        Ok((survey, alone))
    }

    /// A slip in reading or in printing that accounts for every failure.
    fn outside_the_search(&self, survey: &Survey, alone: &[Trial]) -> Result<Option<Hint>> {
        let mut finding = self.state_leak(alone);
        if let (None, Some(experiments)) = (&finding, &self.experiments) {
            finding = experiments.swapped_sides(survey)?;
        }
        finding = finding.or(survey
            .same_output()
            .filter(|same| matches!(same, Finding::SameOutput { output: None, .. })));
        // The record can tell which line prints too much.
        let format = survey.format().filter(|hint| {
            !matches!(hint.finding, Finding::WrongFormat { difference: "lines", .. })
        });
        Ok(finding.map(Hint::new).or(format))
    }

    fn state_leak(&self, alone: &[Trial]) -> Option<Finding> {
        let (count, glued) = (self.failure.case.tests().len(), |text: &str| {
            text.split_whitespace().collect::<String>()
        });
        let finding = if glued(self.failure.expected()) == glued(&self.failure.run.stdout) {
            Finding::AnswersRunTogether { count }
        } else {
            Finding::WrongAfterAnotherTest { count }
        };
        (alone.iter().filter(|trial| trial.fault.is_none()).count() == count).then_some(finding)
    }

    /// The survey's runs may have shared a process, so a hint's input is run once more, alone.
    fn watch(
        &self,
        source: &SourceFile,
        mut recorder: Recorder,
        survey: &Survey,
        explanation: &mut Explanation,
    ) -> Result<Result<(Found, Trial), Checked>> {
        let (mut worker, _progress) =
            (self.judge.worker()?, self.judge.progress.begin(Work::WatchingTheSearch));
        explanation.observations = recorder.record(&mut worker, &survey.all().collect_vec())?;
        search::add_rules(&mut worker, &mut explanation.observations)?;
        if self.experiments.is_some()
            && explanation.observations.iter().all(|seen| seen.rules.is_empty())
            && let Some(reference) = self.judge.reference_source().filter(Probe::can_watch)
        {
            // A fault may show in the record of nearly every pass but the smallest.
            let is_new = |trial: &&Trial| {
                trial.fault.is_none()
                    && explanation.observations.iter().all(|seen| seen.case != trial.case)
            };
            let smallest = survey
                .all()
                .filter(is_new)
                .k_smallest_by_key(search::MAX_FAILING, |trial| trial.size())
                .collect_vec();
            explanation.observations.extend(recorder.record(&mut worker, &smallest)?);
            Recorder::of(&reference, Limits::GENEROUS)?
                .add_as_reference(&mut worker, &mut explanation.observations)?;
        }
        let found = match search::diagnose(source, &explanation.observations) {
            Ok(found) => found,
            Err(checked) => return Ok(Err(checked)),
        };
        let trial =
            survey.wrong.iter().find(|trial| trial.case == found.case).expect("it was recorded");
        let is_known = trial.case == self.failure.case || self.judge.problem.is_none();
        let is_steady = is_known
            || self
                .judge
                .attempt(&mut worker, &trial.case)?
                .is_some_and(|again| again.fails_like(trial));
        Ok(if is_steady { Ok((found, trial.clone())) } else { Err(Checked::NothingWasRecorded) })
    }

    fn show(&self, mut found: Found, trial: Trial, explanation: &mut Explanation) {
        if let Some(problem) = self.judge.problem
            && found.claim > Claim::Fact
            && found.playback.is_some()
        {
            found.hint.chapter = found.hint.chapter.or(problem.manifest().chapter.clone());
        }
        explanation.hints.push(found.hint);
        explanation.playback = found.playback;
        explanation.example =
            Some(trial).filter(|example| example.case.text() != self.failure.case.text());
    }

    /// C and C++ may give any answer after a step that has no defined meaning. One that the program
    /// also takes on the inputs that it passes is only worth a note.
    fn undefined_step(
        &self,
        survey: &Survey,
        explanation: &mut Explanation,
    ) -> Result<Option<Hint>> {
        let Some(source) = self.source.filter(|source| source.language.is_c_family()) else {
            return Ok(None);
        };
        let _progress = self.judge.progress.begin(Work::RunningWithChecks);
        let Some(build) =
            explanation.attempt(self.judge, "crash", checked::build(self.judge.program, source))?
        else {
            return Ok(None);
        };
        let mut runner = self.judge.runner()?;
        let Some(hint) = checked::hint(&build, &mut runner, &self.failure.case.text())? else {
            return Ok(None);
        };
        let passes = survey
            .all()
            .filter(|trial| trial.fault.is_none() && trial.size() >= self.failure.size());
        let passes = search::spread(&passes.collect_vec(), CHECKED_PASSES);
        for pass in &passes {
            if !checked::stops_at(&build, &mut runner, &pass.case.text(), &hint.lines[0])? {
                return Ok(Some(hint));
            }
        }
        if passes.len() < CHECKED_PASSES {
            return Ok(Some(hint));
        }
        explanation.notes.push(Note::AlsoUndefined { finding: render(&hint.finding) });
        Ok(None)
    }

    /// What the answers alone show.
    fn pattern(&self, survey: Survey) -> Result<Option<Hint>> {
        let finding = survey
            .offset()
            .or_else(|| survey.one_answer())
            .or_else(|| survey.squares())
            .or_else(|| survey.same_output());
        match (survey.format().or(finding.map(Hint::new)), &self.experiments) {
            (None, Some(experiments)) => {
                Ok(experiments.threshold(self.failure, survey)?.map(Hint::new))
            }
            (hint, _) => Ok(hint),
        }
    }
}
