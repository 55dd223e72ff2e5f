//! Learning how to read one of a program's tables, from inputs on which it is mostly right.

use super::layout::{Layers, Layout};
use crate::explain::probe::UserTable;
use grid_testkit::internal::{Place, RightTable};
use itertools::Itertools;
use std::collections::BTreeMap;

/// A value past this stands for "not reached", whatever the program calls it.
const FARTHEST: i64 = 99_000;

/// One of the program's tables and one of ours, from the same input.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub own: &'a UserTable,
    pub right: &'a RightTable,
    pub has_passed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// A value is our number and this much more, as when the start counts as 1.
    Numbers { offset: i64 },
    /// This value says that the search has been there.
    Marks { mark: i64 },
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub layout: Layout,
    pub meaning: Meaning,
    /// What the table holds where the search never comes.
    pub blanks: Vec<i64>,
    /// Many programs stop before they write the goal's own value.
    pub writes_goal: bool,
    /// Whether open cells that cannot be reached were seen to stay unmarked.
    pub tells_unreached: bool,
    /// The share of the states on which it agreed with ours.
    pub agreement: f64,
}

/// Our number for each place that the layout tells apart, and the place that led to it.
pub fn right_numbers(right: &RightTable, layout: &Layout) -> BTreeMap<Place, (i64, Option<Place>)> {
    let merged =
        |place: Place| if layout.keeps_layers() { place } else { Place { layer: 0, ..place } };
    let farthest_first =
        right.reached.iter().sorted_by_key(|state| std::cmp::Reverse(state.number));
    farthest_first
        .map(|state| (merged(state.place), (state.number as i64, state.parent.map(merged))))
        .collect()
}

/// The places that any right program has filled, even one that stops at the goal. A start is left
/// out, since programs treat it in many ways.
fn settled(right: &RightTable, layout: &Layout) -> Vec<(Place, i64)> {
    let horizon = right.goal_number.map_or(i64::MAX, |goal| goal as i64);
    let numbers = right_numbers(right, layout).into_iter();
    let numbers = numbers.filter(|&(_, (number, parent))| {
        number < horizon && (parent.is_some() || right.are_groups)
    });
    numbers.map(|(place, (number, _))| (place, number)).collect()
}

fn commonest(values: impl Iterator<Item = i64>) -> Option<i64> {
    values.counts().into_iter().max_by_key(|&(value, count)| (count, value)).map(|(value, _)| value)
}

impl Reading {
    /// The reading that fits best, if one fits well enough to be no accident.
    pub fn learn(samples: &[Sample], widths: &[i64]) -> Option<Self> {
        let index_count = samples.iter().filter_map(|sample| sample.own.axes()).max()?;
        let has_floors = samples.iter().any(|sample| sample.right.floors > 1);
        let has_layers = samples.iter().any(|sample| sample.right.layers > 1);
        let layouts = Layout::all(index_count, has_floors, widths).into_iter();
        let layouts = layouts.filter(|layout| has_layers || !layout.keeps_layers()).collect_vec();
        [Self::of_numbers, Self::of_marks].into_iter().find_map(|fit| {
            // Of layouts that fit alike, the first is the more usual one.
            let readings = layouts.iter().rev().filter_map(|layout| fit(samples, layout));
            // Each cell's best agrees more easily than every layer does, but says less.
            let rank =
                |reading: &Self| reading.agreement + 0.1 * f64::from(reading.layout.keeps_layers());
            readings.max_by(|a, b| rank(a).total_cmp(&rank(b)))
        })
    }

    fn of_numbers(samples: &[Sample], layout: &Layout) -> Option<Self> {
        let offsets = samples.iter().flat_map(|sample| {
            settled(sample.right, layout).into_iter().flat_map(|(place, number)| {
                let values = layout.values(sample.own, sample.right, place).into_iter().flatten();
                values.filter_map(move |value| value.checked_sub(number)).unique()
            })
        });
        let offset = commonest(offsets.filter(|offset| (-1..=2).contains(offset)))?;
        let reading = Self::fitted(samples, layout, Meaning::Numbers { offset });
        let agreeing = samples.iter().flat_map(|sample| {
            let places = settled(sample.right, layout).into_iter();
            places.filter(|&(place, number)| reading.number_at(sample, place) == Some(number))
        });
        let is_varied = agreeing.map(|(_, number)| number).unique().count() >= 3;
        // One wrong cell spoils all that lie behind it, so a table may agree only near the start.
        let begin_right = samples.iter().filter(|sample| reading.begins_right(sample)).count();
        let is_confirmed =
            reading.exact_count(samples) >= 2 || 3 * begin_right >= 2 * samples.len();
        let least = if is_confirmed { 0.5 } else { 0.65 };
        (is_varied && reading.agreement >= least).then_some(reading)
    }

    /// Marks agree by chance more easily than numbers do, so they are held to more.
    fn of_marks(samples: &[Sample], layout: &Layout) -> Option<Self> {
        let values = samples.iter().flat_map(|sample| {
            let places = settled(sample.right, layout).into_iter();
            places.filter_map(|(place, _)| layout.values(sample.own, sample.right, place)[0])
        });
        let mark = commonest(values).filter(|_| layout.layers != Layers::Other)?;
        let mut reading = Self::fitted(samples, layout, Meaning::Marks { mark });
        let unreached = samples.iter().flat_map(|sample| {
            let (numbers, right) = (right_numbers(sample.right, layout), sample.right);
            let places = right.places(layout.keeps_layers()).filter(move |place| {
                right.goal_number.is_none()
                    && !numbers.contains_key(place)
                    && !right.is_wall(*place)
            });
            places.map(|place| reading.number_at(sample, place).is_none()).collect_vec()
        });
        let (unmarked, marked): (Vec<bool>, Vec<bool>) =
            unreached.partition(|&is_unmarked| is_unmarked);
        let (unmarked, marked) = (unmarked.len(), marked.len());
        reading.tells_unreached = unmarked >= 4 && marked * 10 <= unmarked;
        reading.agreement *= (unmarked + 1) as f64 / (unmarked + marked + 1) as f64;
        // The grid itself agrees on every cell that is reached. Marks are of two kinds only, and
        // leave an open cell out now and then.
        let open = samples.iter().flat_map(|sample| {
            let places = sample.right.places(false).filter(|&place| !sample.right.is_wall(place));
            places.map(|place| layout.values(sample.own, sample.right, place)[0])
        });
        let kinds = open.counts();
        let are_marks = kinds.len() == 2 && kinds.values().all(|&count| count >= 3);
        let follows_the_search = samples.iter().any(|sample| {
            let is_left_out =
                |place| !sample.right.is_wall(place) && reading.number_at(sample, place).is_none();
            let near = sample.right.goal_number.unwrap_or(usize::MAX);
            let is_near = |place| {
                sample
                    .right
                    .reached
                    .iter()
                    .any(|state| state.place == place && state.number <= near)
            };
            sample.right.places(false).any(|place| is_left_out(place) && !is_near(place))
        });
        let fits = reading.agreement >= 0.7 && 2 * reading.exact_count(samples) >= samples.len();
        (are_marks && follows_the_search && fits).then_some(reading)
    }

    fn fitted(samples: &[Sample], layout: &Layout, meaning: Meaning) -> Self {
        let layout = layout.clone();
        let mut reading = Self {
            layout,
            meaning,
            blanks: Vec::new(),
            writes_goal: false,
            tells_unreached: true,
            agreement: 0.0,
        };
        let (mut agreeing, mut all, mut elsewhere) = (0, 0, Vec::new());
        for sample in samples {
            let (numbers, layout) = (right_numbers(sample.right, &reading.layout), &reading.layout);
            let places = sample
                .right
                .places(layout.keeps_layers())
                .filter(|place| !numbers.contains_key(place));
            elsewhere.extend(
                places
                    .take(100)
                    .filter_map(|place| layout.values(sample.own, sample.right, place)[0]),
            );
        }
        let is_common = |&(_, count): &(&i64, usize)| 6 * count >= elsewhere.len();
        reading.blanks = elsewhere
            .iter()
            .counts()
            .into_iter()
            .filter(is_common)
            .map(|(&value, _)| value)
            .collect();
        for sample in samples {
            let places = settled(sample.right, &reading.layout);
            all += places.len();
            agreeing += places
                .iter()
                .filter(|&&(place, number)| reading.agrees(sample, place, number))
                .count();
        }
        reading.agreement = if all < 20 { 0.0 } else { agreeing as f64 / all as f64 };
        let mut goals = samples
            .iter()
            .filter(|sample| sample.has_passed)
            .filter_map(|sample| {
                let goal = *sample.right.route.last()?;
                let goal =
                    if reading.layout.keeps_layers() { goal } else { Place { layer: 0, ..goal } };
                Some(reading.agrees(sample, goal, sample.right.goal_number? as i64))
            })
            .peekable();
        let writes_goal = goals.peek().is_some() && goals.all(|is_written| is_written);
        Self { writes_goal, ..reading }
    }

    /// On how many inputs it agrees throughout.
    fn exact_count(&self, samples: &[Sample]) -> usize {
        let is_exact = |sample: &&Sample| {
            let places = settled(sample.right, &self.layout);
            places.len() >= 3
                && places.iter().all(|&(place, number)| self.agrees(sample, place, number))
        };
        samples.iter().filter(is_exact).count()
    }

    fn begins_right(&self, sample: &Sample) -> bool {
        let places = settled(sample.right, &self.layout).into_iter();
        let nearest = places.k_smallest_by_key(3, |&(_, number)| number);
        nearest.filter(|&(place, number)| self.agrees(sample, place, number)).count() == 3
    }

    pub fn agrees(&self, sample: &Sample, place: Place, number: i64) -> bool {
        match self.meaning {
            Meaning::Numbers { offset } if self.layout.layers != Layers::Other => {
                self.layout.values(sample.own, sample.right, place) == [Some(number + offset)]
            }
            Meaning::Numbers { .. } => self.number_at(sample, place) == Some(number),
            Meaning::Marks { .. } => self.number_at(sample, place).is_some(),
        }
    }

    /// The table's value in our way of counting, unless it says "not reached". A mark counts as 0.
    pub fn number_at(&self, sample: &Sample, place: Place) -> Option<i64> {
        let values = self.layout.values(sample.own, sample.right, place).into_iter().flatten();
        match self.meaning {
            Meaning::Marks { mark } => values.filter(|&value| value == mark).map(|_| 0).next(),
            Meaning::Numbers { offset } => {
                let values = values.filter(|value| !self.blanks.contains(value));
                values
                    .map(|value| value.saturating_sub(offset))
                    .filter(|number| (0..FARTHEST).contains(number))
                    .min()
            }
        }
    }
}
