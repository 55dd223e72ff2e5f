//! Experiments on the answers of a program that has failed. They work in any language.

use super::evidence::{ENOUGH, MIN_THRESHOLD, Survey};

use super::judge::Judge;
use super::source::{InputKind, InputSource};
use crate::finding::Finding;
use crate::messages::key_or_text;
use crate::progress::Work;
use crate::trial::Trial;
use crate::worker::Worker;
use anyhow::Result;
use grid_testkit::Case;
use grid_testkit::internal::Suspect;
use grid_util::as_judged;
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

const SURVEYED: u64 = 160;
/// The number of variations to try in one round, and the most rounds.
const VARIED: usize = 80;
const ROUNDS: usize = 3;
/// The CPU time for each experiment, so that a busy machine tries what a quiet one does. A slow
/// program gives less evidence, and so fewer hints.
const TIME: Duration = Duration::from_secs(2);

pub struct Experiments<'a> {
    pub(super) judge: Judge<'a>,
    pub(super) source: &'a InputSource,
}

impl Experiments<'_> {
    /// The program on each input, in order, for as long as time lasts. `None` for one that is not legal.
    fn attempts(&self, cases: &[Case], time: Duration) -> Result<Vec<Option<Trial>>> {
        let (judge, mut trials) = (&self.judge, Vec::new());
        let (mut worker, progress) =
            (judge.worker()?, judge.progress.begin(Work::LookingForTheCause));
        let has_time = |worker: &Worker| worker.time_used() < time * judge.time_factor;
        for cases in cases.chunks(judge.batch_size() as usize) {
            if !has_time(&worker) {
                break;
            }
            for (case, quick) in cases.iter().zip(judge.quick_runs(&mut worker, cases)?) {
                let is_tried = quick.is_some() || has_time(&worker);
                trials.push(if is_tried {
                    judge.attempt_on(&mut worker, case, quick)?
                } else {
                    None
                });
            }
            progress.advance(cases.len());
        }
        Ok(trials)
    }

    fn survey_of(&self, scale: InputKind, count: u64) -> Result<Survey> {
        // A user's generator takes no size, so it would make the same inputs again.
        let series = match scale {
            InputKind::UpTo(side) if !self.source.is_steerable() => 100 + side as u64,
            _ => 100,
        };
        let (inputs, mut worker) = (self.source.stream(scale, series), self.judge.worker()?);
        let made: Vec<_> = (0..count)
            .map_while(|index| {
                if worker.time_used() < TIME {
                    inputs(&mut worker, index).transpose()
                } else {
                    None
                }
            })
            .try_collect()?;
        let may_cut = worker.validates() || self.judge.validator.is_some();
        let cases = made
            .into_iter()
            .map(|(case, _)| if may_cut { case.with_tests(&case.tests()[..1]) } else { case })
            .unique_by(Case::text)
            .collect_vec();
        Ok(Survey::of(self.attempts(&cases, TIME)?.into_iter().flatten()))
    }

    /// The program on distinct small inputs of one test each.
    pub fn survey(&self, is_brief: bool) -> Result<Survey> {
        self.survey_of(InputKind::UpTo(6), if is_brief { SURVEYED / 6 } else { SURVEYED })
    }

    /// Adds variations of the smallest failures, until there are `wanted` failures. They also give
    /// passes that are much like those failures, and so are the hardest test of a hypothesis.
    pub fn around_the_failures(&self, mut survey: Survey, wanted: usize) -> Result<Survey> {
        let mut tried: HashSet<String> = survey.all().map(|trial| trial.case.text()).collect();
        for _ in 0..ROUNDS {
            // A program that never ends on some small inputs would use up the time on those.
            if survey.wrong.iter().any(Trial::exceeds_limits) {
                break;
            }
            let is_small = |trial: &&Trial| trial.is_validated && trial.case.weight() <= 100;
            let smallest =
                survey.wrong.iter().filter(is_small).sorted_by_key(|trial| trial.size()).take(4);
            let variations = smallest.map(|trial| {
                let mut all = trial.case.variations();
                all.retain(|case| !tried.contains(&case.text()));
                // Those that have grown come first, and the rest are spread over the grid.
                let stride = all.len().div_ceil(VARIED / 2).max(1);
                all.into_iter()
                    .enumerate()
                    .filter(move |(index, _)| *index < 6 || index % stride == 0)
            });
            let cases = variations
                .kmerge_by(|a, b| a.0 < b.0)
                .map(|(_, case)| case)
                .unique_by(Case::text)
                .take(VARIED)
                .collect_vec();
            tried.extend(cases.iter().map(Case::text));
            survey =
                survey.with(Survey::of(self.attempts(&cases, TIME / 2)?.into_iter().flatten()));
            if survey.wrong.len() >= wanted {
                return Ok(survey);
            }
        }
        // A fault that no variation shows may still show on larger inputs.
        if survey.wrong.len() < if self.source.is_steerable() { 2 * ENOUGH } else { wanted }
            && !survey.wrong.iter().any(Trial::exceeds_limits)
        {
            survey = survey.with(self.survey_of(InputKind::UpTo(16), SURVEYED)?);
        }
        Ok(survey)
    }

    /// Each test of an input that has several, alone.
    pub fn tests_alone(&self, failure: &Trial) -> Result<Vec<Trial>> {
        let (case, tests) = (&failure.case, failure.case.tests());
        if tests.len() < 2 || !failure.is_validated {
            return Ok(Vec::new());
        }
        let alone = tests.iter().map(|test| case.with_tests(std::slice::from_ref(test)));
        Ok(self.attempts(&alone.collect_vec(), 2 * TIME)?.into_iter().flatten().collect())
    }

    /// The typical mistake whose answers are the program's, wrong and right.
    pub fn typical_mistake(&self, failure: &Trial, survey: &Survey) -> Result<Option<Finding>> {
        // A mistake's own probes are where it shows. The program's other failures may tell the two apart.
        let others = survey
            .wrong
            .iter()
            .filter(|trial| trial.is_wrong() && trial.case.is_text() == failure.case.is_text());
        let answers = [failure]
            .into_iter()
            .chain(others.take(40))
            .map(|trial| (trial.case.clone(), trial.run.stdout.clone()));
        let mut best = None;
        for Suspect { sentence, probes } in self.judge.worker()?.suspects(answers.collect())? {
            let trials = self.attempts(
                &probes.iter().map(|probe| Case::from_text(&probe.input)).collect_vec(),
                2 * TIME,
            )?;
            let pairs = trials
                .iter()
                .zip(&probes)
                .filter_map(|(trial, probe)| Some((trial.as_ref()?, probe)))
                .collect_vec();
            for variant in 0..probes[0].wrong_answers.len() {
                let agreeing =
                    pairs.iter().filter(|(trial, probe)| match &probe.wrong_answers[variant] {
                        Some(wrong) => {
                            trial.fault.is_some() && as_judged(&trial.run.stdout) == *wrong
                        }
                        None => trial.fault.is_none(),
                    });
                let telling = agreeing.clone().filter(|(_, probe)| probe.is_telling).count();
                let is_told_apart =
                    telling == probes.iter().filter(|probe| probe.is_telling).count();
                let counts = agreeing.counts_by(|(trial, _)| trial.fault.is_some());
                let [wrong, right] =
                    [true, false].map(|is_wrong| counts.get(&is_wrong).copied().unwrap_or(0));
                // The same mistake can be written in ways that differ now and then.
                let differing = probes.len() - wrong - right;
                if is_told_apart && wrong >= ENOUGH && differing * 10 <= wrong {
                    best = best.max(Some((Reverse(differing), wrong, right, sentence.clone())));
                }
            }
        }
        Ok(best.map(|(.., sentence)| Finding::TypicalMistake { mistake: key_or_text(&sentence) }))
    }

    pub fn swapped_sides(&self, survey: &Survey) -> Result<Option<Finding>> {
        // On a square grid, a swap changes nothing and so fixes nothing.
        let is_square = |trial: &Trial| trial.case.with_swapped_sides().text() == trial.case.text();
        // A single row and a single column are the same maze.
        let is_wide = |trial: &&Trial| {
            !is_square(trial) && trial.case.sides().is_none_or(|[rows, cols]| rows.min(cols) > 1)
        };
        let wrong = survey.wrong.iter().filter(is_wide).take(12).collect_vec();
        let failure_rate = |squares: bool| {
            let of_shape = survey.all().filter(|trial| is_square(trial) == squares).collect_vec();
            100 * of_shape.iter().filter(|trial| trial.fault.is_some()).count()
                / of_shape.len().max(1)
        };
        // A program that always prints one thing could be right by luck.
        let is_varied = !wrong.iter().map(|trial| &trial.expected).all_equal();
        if wrong.len() < ENOUGH || !is_varied || 4 * failure_rate(true) > failure_rate(false) {
            return Ok(None);
        }
        // The swap must leave right the inputs that are right by chance.
        let right = survey.all().filter(|trial| trial.fault.is_none() && !is_square(trial));
        let right = right.sorted_by_key(|trial| Reverse(trial.size())).take(ENOUGH);
        let (mut worker, mut still_wrong) = (self.judge.worker()?, 0);
        for trial in wrong.iter().copied().chain(right) {
            let swapped = trial.case.with_swapped_sides().text();
            let run = self.judge.run(&mut worker, &swapped, trial.expected.as_deref())?;
            let fault = self.judge.checker.fault(
                &mut worker,
                &trial.case.text(),
                trial.expected(),
                &run,
            )?;
            still_wrong += usize::from(fault.is_some());
            // A second fault, which shows on square grids too, may spoil one.
            if still_wrong > usize::from(survey.wrong.iter().any(is_square)) {
                return Ok(None);
            }
        }
        Ok(Some(Finding::SidesSwapped { count: wrong.len() - still_wrong }))
    }

    pub fn threshold(&self, failure: &Trial, small: Survey) -> Result<Option<Finding>> {
        let side = failure.case.sides().map_or(0, |[rows, cols]| rows.max(cols));
        if !self.source.is_steerable() {
            return Ok(small.threshold());
        }
        if side < MIN_THRESHOLD {
            return Ok(None);
        }
        Ok(small.with(self.survey_of(InputKind::UpTo(side * 3 / 2), SURVEYED / 2)?).threshold())
    }
}
