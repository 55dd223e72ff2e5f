//! Which numbers of an entry say where it is. Each way to read them is tried against the rules.

use super::entries::{Consumer, Entry};
use super::graph::{Graph, Shift, shift};
use super::recorder::spread;
use grid_testkit::internal::Place;
use itertools::{Itertools, iproduct};
use std::collections::{HashMap, HashSet};

/// The most steps, and the most starts, by which a layout is chosen.
const STEPS: usize = 150;
const STARTS: usize = 30;
const MAX_FIELDS: usize = 7;

/// For each consumer whose entries are states of the search.
pub type Layouts = HashMap<Consumer, Layout>;

#[derive(Clone, Debug)]
pub struct Layout {
    /// The coordinates of a [`Place`] that this problem uses.
    axes: Vec<usize>,
    form: Form,
    /// What the first row and the first column are called: 0, or more in a padded grid.
    origin: i64,
}

#[derive(Clone, Debug)]
enum Form {
    /// For each axis, the position of its number.
    Apart(Vec<usize>),
    /// One number is `row * width + column`. A second piece has the next number.
    Packed { field: usize, width: Width },
}

#[derive(Clone, Copy, Debug)]
enum Width {
    ColumnsAnd(i64),
    Fixed(i64),
}

impl Width {
    fn of(self, columns: i64) -> i64 {
        match self {
            Self::ColumnsAnd(padding) => columns + padding,
            Self::Fixed(width) => width,
        }
    }
}

impl Layout {
    pub fn place(&self, numbers: &[i64], columns: i64) -> Option<Place> {
        let mut place = [0; 4];
        for (&axis, number) in self.axes.iter().zip(self.indices(numbers, columns)?) {
            place[axis] = number.saturating_sub(self.origin);
        }
        Some(place)
    }

    /// The program's own coordinates of an entry, in the order of the axes.
    pub fn indices(&self, numbers: &[i64], columns: i64) -> Option<Vec<i64>> {
        match self.form {
            Form::Apart(ref fields) => {
                fields.iter().map(|&field| numbers.get(field).copied()).collect()
            }
            Form::Packed { field, width } => {
                let width = width.of(columns);
                let packed = numbers.get(field..field + self.axes.len() / 2)?.iter();
                Some(
                    packed
                        .flat_map(|number| [number.div_euclid(width), number.rem_euclid(width)])
                        .collect(),
                )
            }
        }
    }

    /// The numbers that an entry at this place would have.
    pub fn numbers(&self, place: Place, columns: i64) -> Vec<i64> {
        let (mut numbers, indices) = (vec![0; MAX_FIELDS], self.indices_of(place).into_iter());
        match self.form {
            Form::Apart(ref fields) => {
                fields.iter().zip(indices).for_each(|(&field, index)| numbers[field] = index)
            }
            Form::Packed { field, width } => {
                for (field, (row, column)) in (field..).zip(indices.tuples()) {
                    numbers[field] = row * width.of(columns) + column;
                }
            }
        }
        numbers
    }

    /// The program's own coordinates of a place.
    pub fn indices_of(&self, place: Place) -> Vec<i64> {
        self.axes.iter().map(|&axis| place[axis] + self.origin).collect()
    }

    /// The shift that changes the program's coordinates by these amounts.
    pub fn shift_of(&self, amounts: impl Iterator<Item = i64>) -> Shift {
        let mut way = [0; 4];
        self.axes.iter().zip(amounts).for_each(|(&axis, amount)| way[axis] = amount);
        way
    }

    pub fn uses(&self, field: usize) -> bool {
        match &self.form {
            Form::Apart(fields) => fields.contains(&field),
            Form::Packed { field: own, .. } => (*own..own + self.axes.len() / 2).contains(&field),
        }
    }

    /// Every way to read entries of so many numbers. `constants` are the numbers of the source.
    pub fn all(fields: usize, axes: &[usize], constants: &[i64]) -> Vec<Self> {
        let apart = (0..fields.min(MAX_FIELDS)).permutations(axes.len()).map(Form::Apart);
        let widths = [0, 1, 2, 4]
            .map(Width::ColumnsAnd)
            .into_iter()
            .chain(constants.iter().copied().map(Width::Fixed));
        let packed_fields = if matches!(axes.len(), 2 | 4) { fields.min(3) } else { 0 };
        let packed = iproduct!(0..packed_fields, widths);
        let forms = apart.chain(packed.map(|(field, width)| Form::Packed { field, width }));
        // The squares of a board game count from 1 in the rules, and may count from 0 in a program.
        iproduct!([0, 1, 2].into_iter().chain((axes.len() == 1).then_some(-1)), forms)
            .map(|(origin, form)| Self { axes: axes.to_vec(), form, origin })
            .collect()
    }
}

/// The coordinates that differ between any two states of these searches.
pub fn axes_of<'a>(graphs: impl Iterator<Item = &'a Graph> + Clone) -> Vec<usize> {
    let is_used = |&axis: &usize| {
        graphs.clone().any(|graph| graph.states().any(|state| graph.place(state)[axis] != 0))
    };
    (0..4).filter(is_used).collect()
}

/// One step of the program, or one start, with the rules of its input.
#[derive(Clone, Copy)]
struct Sample<'a> {
    from: Option<&'a [i64]>,
    to: &'a [i64],
    graphs: &'a [Graph],
}

/// The layout of each consumer whose entries are states of the search.
pub fn decode(runs: &[(&[Entry], &[Graph])], constants: &[i64]) -> Layouts {
    let graphs = runs.iter().flat_map(|(_, graphs)| graphs.iter());
    let axes = axes_of(graphs.clone());
    let shifts: HashSet<Shift> = graphs.flat_map(Graph::shifts).collect();
    let consumers =
        runs.iter().flat_map(|(entries, _)| entries.iter().map(|entry| &entry.consumer)).unique();
    let sampled = consumers.map(|consumer| (consumer, samples(runs, consumer))).collect_vec();
    let takes_steps = |samples: &[Sample]| samples.iter().any(|sample| sample.from.is_some());
    // A search that never leaves its start is all that there is to see of some programs.
    let is_any_moving = sampled.iter().any(|(_, samples)| takes_steps(samples));
    let searching = sampled.iter().filter(|(consumer, samples)| {
        let is_chain = matches!(consumer, Consumer::Function(_))
            && takes_steps(samples)
            && !is_like_a_search(runs, consumer);
        !samples.is_empty() && !is_chain && (takes_steps(samples) || !is_any_moving)
    });
    let best = searching.filter_map(|(consumer, samples)| {
        let fields = samples.iter().map(|sample| sample.to.len()).min()?;
        let points = |layout: &Layout| {
            samples.iter().map(|sample| sample.points(layout, &shifts)).sum::<usize>()
        };
        // A row or a column alone can pass for a packed number. But its steps are never a whole row long.
        let tells_places_apart = |layout: &Layout| {
            let (Form::Packed { field, .. }, 2) = (&layout.form, axes.len()) else { return true };
            let lengths = samples
                .iter()
                .filter_map(|step| Some(step.from?.get(*field)?.abs_diff(step.to[*field])));
            10 * lengths.clone().filter(|&length| length == 0).count() <= samples.len()
                && lengths.max().is_none_or(|longest| longest > 2)
        };
        let layouts =
            Layout::all(fields, &axes, constants).into_iter().filter(tells_places_apart).rev();
        let (points, layout) =
            layouts.map(|layout| (points(&layout), layout)).max_by_key(|&(points, _)| points)?;
        (2 * points >= FULL_POINTS * samples.len()).then(|| ((*consumer).clone(), layout))
    });
    // Without a step to go by, a list of sizes could pass for packed places.
    best.filter(|(_, layout)| is_any_moving || matches!(layout.form, Form::Apart(_))).collect()
}

/// The `find` of a union-find calls itself once, before it writes. A search marks its cell first,
/// or goes on in several ways.
fn is_like_a_search(runs: &[(&[Entry], &[Graph])], consumer: &Consumer) -> bool {
    runs.iter().any(|(entries, _)| {
        let parents = entries
            .iter()
            .filter(|entry| entry.consumer == *consumer)
            .filter_map(|entry| entry.parent);
        !parents.clone().all_unique()
            || parents.into_iter().any(|parent| entries[parent].begins_with_a_store)
    })
}

/// Only the steps that the search goes on from, if there are any. Many programs put in every
/// neighbour, and look at it when it comes out.
fn samples<'a>(runs: &[(&'a [Entry], &'a [Graph])], consumer: &Consumer) -> Vec<Sample<'a>> {
    let (mut starts, mut inner, mut leaves) = (Vec::new(), Vec::new(), Vec::new());
    let is_any_moving = runs.iter().any(|(entries, _)| {
        entries.iter().any(|entry| entry.consumer == *consumer && entry.parent.is_some())
    });
    for &(entries, graphs) in runs {
        let parents: HashSet<usize> = entries.iter().filter_map(|entry| entry.parent).collect();
        for (index, entry) in
            entries.iter().enumerate().filter(|(_, entry)| entry.consumer == *consumer).take(80)
        {
            let kind = match (entry.parent, parents.contains(&index)) {
                (None, false) if is_any_moving => continue,
                (None, _) => &mut starts,
                (Some(_), true) => &mut inner,
                (Some(_), false) => &mut leaves,
            };
            kind.push(Sample {
                from: entry.parent.map(|parent| &entries[parent].numbers[..]),
                to: &entry.numbers,
                graphs,
            });
        }
    }
    [spread(&starts, STARTS), spread(if inner.is_empty() { &leaves } else { &inner }, STEPS)]
        .concat()
}

const FULL_POINTS: usize = 4;

impl Sample<'_> {
    /// A step that has a move's shape counts for something even if it is not legal here.
    fn points(&self, layout: &Layout, shifts: &HashSet<Shift>) -> usize {
        let place = |numbers| layout.place(numbers, self.graphs[0].rules.sides[2]);
        let any = |test: &dyn Fn(&Graph) -> bool| self.graphs.iter().any(test);
        match (self.from.map(place), place(self.to)) {
            (None, Some(to)) if any(&|graph| !graph.starts_at(to).is_empty()) => FULL_POINTS,
            (None, Some(to)) if any(&|graph| graph.has_goal_at(to)) => FULL_POINTS - 1,
            // Our search along a line leaves out the far points, so a step there says nothing.
            (Some(Some(_)), Some(to))
                if layout.axes == [2] && to[2] >= self.graphs[0].rules.sides[2] =>
            {
                FULL_POINTS / 2
            }
            (Some(Some(from)), Some(to))
                if from != to || any(&|graph| graph.has_move(from, to)) =>
            {
                let (way, is_inside) = (shift(from, to), any(&|graph| graph.rules.contains(to)));
                match any(&|graph| graph.has_move(from, to)) {
                    true => FULL_POINTS,
                    false if shifts.contains(&way) => 2 + usize::from(is_inside),
                    false => {
                        let is_beside = way.iter().all(|length| (-1..=1).contains(length));
                        2 * usize::from(is_inside && (is_beside || is_straight(way)))
                    }
                }
            }
            _ => 0,
        }
    }
}

pub fn is_straight(way: Shift) -> bool {
    way.iter().filter(|&&length| length != 0).count() == 1
}
