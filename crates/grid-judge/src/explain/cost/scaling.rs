//! The same shape of input at growing sizes, with the counts of both programs on each.

use crate::explain::probe::{Measurements, Probe, Task};
use crate::finding::InputSize;
use crate::progress::Work;
use crate::stress::Judge;
use crate::trial::Trial;
use crate::worker::{Solved, Worker};
use anyhow::Result;
use grid_testkit::Case;
use grid_testkit::internal::Recipe;
use itertools::Itertools;
use std::time::Duration;

/// Close together at first, since some programs are hopeless at a side of 14.
const SIDES: [usize; 13] = [4, 6, 8, 10, 12, 16, 24, 32, 48, 64, 96, 128, 192];
const RUNG_SECONDS: f64 = 1.0;
/// The CPU time for the whole ladder.
const TIME: Duration = Duration::from_secs(3);
/// This many times the plain program's count shows a fault beyond doubt.
const CLEAR_EXCESS: f64 = 100.0;

/// Both programs on one input.
pub struct Sample {
    pub case: Case,
    pub answer: String,
    pub own: Measurements,
    /// How often the plain program's busiest line ran, if there is one and it ended.
    pub plain: Option<u64>,
}

impl Sample {
    pub fn cells(&self) -> f64 {
        self.case.weight().max(1) as f64
    }

    pub fn size(&self) -> InputSize {
        InputSize::of(&self.case)
    }

    /// What one search takes. It looks at four neighbours of each cell.
    pub fn needed(&self) -> f64 {
        self.plain.map_or(4.0 * self.cells(), |count| count.max(1) as f64)
    }

    pub fn excess(&self) -> f64 {
        self.own.busiest().map_or(0.0, |(_, count)| count as f64 / self.needed())
    }
}

/// The user's program and the plain one, both ready to be counted.
pub struct Pair<'a> {
    pub judge: &'a Judge<'a>,
    pub own: Probe,
    pub plain: Option<Probe>,
}

impl Pair<'_> {
    pub fn measure(
        &self,
        worker: &mut Worker,
        case: Case,
        answer: String,
        seconds: f64,
    ) -> Result<Sample> {
        let input = case.text();
        let own = self.own.run(&mut worker.runner, &input, Task::Counts, seconds)?;
        // On a large input the plain program would be stopped too, and so tell nothing.
        let mut plain = None;
        if let Some(probe) = &self.plain
            && input.len() < 100_000
        {
            let measured = probe.run(&mut worker.runner, &input, Task::Counts, seconds)?;
            if measured.has_ended {
                plain = measured.busiest().map(|(_, count)| count);
            }
        }
        Ok(Sample { case, answer, own, plain })
    }

    fn sample(
        &self,
        worker: &mut Worker,
        recipe: Recipe,
        side: usize,
        known: &[Sample],
    ) -> Result<Option<Sample>> {
        let case =
            recipe.scaled_to(side).map(|recipe| worker.generate(recipe)).transpose()?.flatten();
        let Some(case) =
            case.filter(|case| known.iter().all(|sample| sample.case.weight() < case.weight()))
        else {
            return Ok(None);
        };
        let Some(Solved::Answer(answer)) = worker.solve(&case.text(), true)? else {
            return Ok(None);
        };
        self.measure(worker, case, answer, RUNG_SECONDS).map(Some)
    }

    /// Climbs until a run has to be stopped, which is then the last sample.
    pub fn measure_growth(&self, worker: &mut Worker, recipe: Recipe) -> Result<Vec<Sample>> {
        let (mut samples, start) = (Vec::<Sample>::new(), worker.runner.time_used);
        let progress = self.judge.progress.begin(Work::MeasuringGrowth);
        for side in SIDES {
            samples.extend(self.sample(worker, recipe, side, &samples)?);
            progress.advance(1);
            let is_enough = |last: &Sample| {
                let has_grown = last.excess() > CLEAR_EXCESS.max(10.0 * samples[0].excess());
                !last.own.has_ended || has_grown && side >= 10
            };
            if samples.last().is_some_and(is_enough)
                || worker.runner.time_used - start > TIME * self.judge.time_factor
            {
                break;
            }
        }
        Ok(samples)
    }

    /// An input of no special shape that has every symbol, and no two of them about equally often.
    pub fn irregular(&self, worker: &mut Worker) -> Result<Option<Sample>> {
        let cases: Vec<_> =
            (0..30).map(|index| worker.generate(Recipe::up_to(10, 3, index))).try_collect()?;
        let least_gap = |case: &Case| {
            let counts =
                case.symbol_counts().into_iter().map(|(_, count)| count).chain([0]).sorted();
            counts.tuple_windows().map(|(less, more)| more - less).min()
        };
        let cases = cases.into_iter().flatten().filter(|case| case.symbol_counts().len() > 1);
        let most_telling = cases.max_by_key(|case| (case.symbol_counts().len(), least_gap(case)));
        let Some(case) = most_telling else { return Ok(None) };
        let Some(Solved::Answer(answer)) = worker.solve(&case.text(), true)? else {
            return Ok(None);
        };
        Ok(Some(self.measure(worker, case, answer, RUNG_SECONDS / 2.0)?)
            .filter(|sample| sample.own.has_ended))
    }

    /// The largest of a few inputs that the generator makes.
    pub fn largest_generated(&self, worker: &mut Worker) -> Result<Option<Sample>> {
        let cases: Vec<_> =
            (0..30).map(|index| worker.generate(Recipe::small(3, index))).try_collect()?;
        let Some(case) = cases.into_iter().flatten().max_by_key(Case::weight) else {
            return Ok(None);
        };
        let Some(Solved::Answer(answer)) = worker.solve(&case.text(), true)? else {
            return Ok(None);
        };
        self.measure(worker, case, answer, RUNG_SECONDS).map(Some)
    }

    /// The failing input's own recipe if that can be scaled, and else the hardest for this program.
    pub fn shape_of(&self, worker: &mut Worker, failure: &Trial) -> Result<Option<Recipe>> {
        if let Some(recipe) = failure.recipe.filter(|recipe| recipe.scaled_to(SIDES[0]).is_some()) {
            return Ok(Some(recipe));
        }
        let (mut worst, start) = (None::<(u64, Recipe)>, worker.runner.time_used);
        let progress = self.judge.progress.begin(Work::MeasuringGrowth);
        for (_, recipe) in worker.hardest()? {
            let case =
                recipe.scaled_to(10).map(|recipe| worker.generate(recipe)).transpose()?.flatten();
            let Some(input) = case.map(|case| case.text()) else { break };
            if worker.runner.time_used - start >= TIME * self.judge.time_factor / 2 {
                break;
            }
            if let Some(Solved::Answer(_)) = worker.solve(&input, true)? {
                let measured =
                    self.own.run(&mut worker.runner, &input, Task::Counts, RUNG_SECONDS / 2.0)?;
                let work = measured.counts.values().sum();
                worst = worst.filter(|&(most, _)| most >= work).or(Some((work, recipe)));
            }
            progress.advance(1);
        }
        Ok(worst.map(|(_, recipe)| recipe))
    }
}

/// The power of the cells that an amount grows as, from one sample to another.
pub fn exponent([low, high]: [&Sample; 2], amount: impl Fn(&Sample) -> f64) -> f64 {
    (amount(high).max(1.0) / amount(low).max(1.0)).ln() / (high.cells() / low.cells()).ln()
}
