//! Experiments on a program that has failed. Each says what it saw, or nothing.

use super::evidence::{ENOUGH, LEAST_THRESHOLD, Survey};
use super::hunt::on_all_cores;
use super::referee::{Referee, Trial};
use super::source::{Scale, Source};
use crate::run::Verdict;
use crate::worker::Worker;
use anyhow::Result;
use grid_files::as_judged;
use grid_testkit::Case;
use grid_testkit::internal::Suspect;
use itertools::Itertools;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

const SURVEYED: u64 = 160;
/// For each experiment. A slow program gives less evidence, and so fewer hints.
const TIME: Duration = Duration::from_secs(5);

/// With `knows_a_cause`, the experiments that only narrow the search for one are left out.
pub fn find(
    referee: &Referee,
    source: &Source,
    failure: &Trial,
    knows_a_cause: bool,
) -> Result<Vec<String>> {
    let experiments = Experiments { referee, source, failure };
    let mut hints = Vec::from_iter(experiments.named_mistake()?);
    hints.extend(experiments.tests_alone()?);
    let survey =
        experiments.survey(Scale::UpTo(6), if knows_a_cause { SURVEYED / 6 } else { SURVEYED })?;
    hints.extend(survey.format().or_else(|| survey.offset()));
    if hints.is_empty() {
        hints.extend(experiments.swapped_sides(&survey)?);
    }
    if hints.is_empty() && !knows_a_cause {
        hints.extend(survey.one_answer().or_else(|| survey.squares()));
        if hints.is_empty() {
            hints.extend(experiments.threshold(survey)?);
        }
    }
    Ok(hints)
}

struct Experiments<'a> {
    referee: &'a Referee<'a>,
    source: &'a Source,
    failure: &'a Trial,
}

impl Experiments<'_> {
    fn each<T: Sync, U: Send>(
        &self,
        items: &[T],
        work: impl Fn(&mut Worker, &T) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        on_all_cores(
            self.referee,
            "looking for the cause",
            items.len() as u64,
            Instant::now() + 2 * TIME * self.referee.patience,
            |worker, index| work(worker, &items[index as usize]).map(Continue),
        )
    }

    /// The program on distinct inputs of one test each, and on the counterexample.
    fn survey(&self, scale: Scale, count: u64) -> Result<Survey> {
        let inputs = self.source.stream(scale, 100);
        let trials = on_all_cores(
            self.referee,
            "looking for the cause",
            count,
            Instant::now() + TIME,
            |worker, index| {
                let Some((case, _)) = inputs(worker, index)? else { return Ok(Break(None)) };
                self.referee.attempt(worker, &case.with_tests(&case.tests()[..1])).map(Continue)
            },
        )?;
        Ok(Survey::of(trials.into_iter().flatten().chain([self.failure.clone()])))
    }

    /// The typical mistake whose answers are the program's, wrong and right.
    fn named_mistake(&self) -> Result<Option<String>> {
        let mut best = None;
        let is_wrong = self.failure.verdict() == Some(Verdict::WrongAnswer);
        let suspects = if is_wrong {
            Worker::new(self.referee.problem)?.suspects(&self.failure.case, &self.failure.actual)?
        } else {
            Vec::new()
        };
        for Suspect { sentence, probes } in suspects {
            let trials = self.each(&probes, |worker, probe| {
                self.referee.attempt(worker, &Case::from_text(&probe.input))
            })?;
            let pairs = trials
                .iter()
                .zip(&probes)
                .filter_map(|(trial, probe)| Some((trial.as_ref()?, probe)))
                .collect_vec();
            for variant in 0..probes[0].wrong_answers.len() {
                let agreeing =
                    pairs.iter().filter(|(trial, probe)| match &probe.wrong_answers[variant] {
                        Some(wrong) => trial.fault.is_some() && as_judged(&trial.actual) == *wrong,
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
                    best = best.max(Some((
                        std::cmp::Reverse(differing),
                        wrong,
                        right,
                        sentence.clone(),
                    )));
                }
            }
        }
        Ok(best.map(|(differing, wrong, right, sentence)| {
            let others = if right > 0 {
                format!(", and the same right answer on {right}")
            } else {
                String::new()
            };
            format!(
                "your program seems to {sentence}. Of {} inputs, it gave the same \
                 wrong answer as that mistake on {wrong}{others}.",
                wrong + right + differing.0
            )
        }))
    }

    fn tests_alone(&self) -> Result<Option<String>> {
        let (case, tests) = (&self.failure.case, self.failure.case.tests());
        if tests.len() < 2 {
            return Ok(None);
        }
        let alone = self.each(tests, |worker, test| {
            self.referee.attempt(worker, &case.with_tests(std::slice::from_ref(test)))
        })?;
        let are_right =
            alone.iter().flatten().filter(|trial| trial.fault.is_none()).count() == tests.len();
        let glued = |text: &str| text.split_whitespace().collect::<String>();
        let cause = match self.failure.expected.as_deref().map(glued)
            == Some(glued(&self.failure.actual))
        {
            true => {
                "and together only their spaces and line breaks are \
                 wrong. Look at how each answer ends"
            }
            false => {
                "and one is wrong after another. Look at what \
                 carries over from one test to the next"
            }
        };
        Ok(are_right
            .then(|| format!("each of these {} tests is right alone, {cause}.", tests.len())))
    }

    fn swapped_sides(&self, survey: &Survey) -> Result<Option<String>> {
        // On a square grid, a swap changes nothing and so can mend nothing.
        let wrong = survey.wrong.iter().take(12).collect_vec();
        if wrong.len() < ENOUGH
            || survey
                .wrong
                .iter()
                .any(|trial| trial.case.with_swapped_sides().text() == trial.case.text())
        {
            return Ok(None);
        }
        let mended = self.each(&wrong, |worker, trial| {
            let run = self.referee.run(worker, &trial.case.with_swapped_sides().text())?;
            let expected = trial.expected.as_deref().unwrap_or_default();
            Ok(self.referee.checker.fault(worker, &trial.case.text(), expected, &run)?.is_none())
        })?;
        // A program that always prints one thing could be right by luck.
        let is_varied = !wrong.iter().map(|trial| &trial.expected).all_equal();
        Ok((is_varied && mended == vec![true; wrong.len()]).then(|| {
            format!(
                "it is right once the two sides in the header are \
                 swapped: that mended all {} failing inputs tried. Look \
                 at which side the statement gives first.",
                wrong.len()
            )
        }))
    }

    fn threshold(&self, small: Survey) -> Result<Option<String>> {
        let side = self.failure.case.sides().map_or(0, |[rows, cols]| rows.max(cols));
        let wide = |scale: Scale| self.survey(scale, SURVEYED / 2);
        let survey = match self.source.is_steerable() {
            true if side < LEAST_THRESHOLD => return Ok(None),
            true => small.with(wide(Scale::UpTo(side * 3 / 2))?),
            false => small,
        };
        Ok(survey.threshold())
    }
}
