//! One run of the program, with its entries read as places.

use super::entries::{Consumer, Entry};
use super::graph::{Graph, shift};
use super::layout::{Layout, Layouts, is_straight};
use super::observation::Observation;
use super::record::{Event, Kind, Moment, Record};
use grid_testkit::internal::Place;
use itertools::Itertools;
use std::collections::HashMap;

/// A store this many events from a `put` still goes with it.
const NEARBY: usize = 6;

/// An entry that is a state of the search.
#[derive(Clone)]
pub struct Step {
    pub entry: Entry,
    pub place: Place,
    /// The program's own coordinates for that place.
    pub indices: Vec<i64>,
    /// Other steps were made from it.
    pub goes_on: bool,
    /// A table was written at its place as it went in.
    pub is_marked_on_entering: bool,
    /// The same, during its own turn.
    pub is_marked_on_leaving: bool,
}

#[derive(Clone)]
pub struct Watched<'a> {
    pub observation: &'a Observation,
    /// Any of the program's layouts, for the coordinates of its tables.
    pub layout: Layout,
    pub record: Record,
    pub graphs: Vec<Graph>,
    /// In the order that they went in. An entry's `parent` is a position here.
    pub steps: Vec<Step>,
}

impl<'a> Watched<'a> {
    pub fn new(
        observation: &'a Observation,
        record: Record,
        graphs: Vec<Graph>,
        entries: Vec<Entry>,
        layouts: &Layouts,
        wraps_negative_indices: bool,
    ) -> Self {
        let (_, layout) =
            layouts.iter().min_by_key(|&(consumer, _)| consumer).expect("one was decoded");
        let mut watched =
            Self { observation, layout: layout.clone(), record, graphs, steps: Vec::new() };
        let (columns, mut positions) = (watched.graphs[0].rules.sides[2], HashMap::new());
        for (index, mut entry) in
            entries.into_iter().enumerate().sorted_by_key(|(_, entry)| entry.put)
        {
            let Some(layout) = layouts.get(&entry.consumer) else { continue };
            let Some((place, indices)) =
                layout.place(&entry.numbers, columns).zip(layout.indices(&entry.numbers, columns))
            else {
                continue;
            };
            entry.parent = entry.parent.and_then(|parent| positions.get(&parent).copied());
            positions.insert(index, watched.steps.len());
            if let Some(parent) = entry.parent {
                watched.steps[parent].goes_on = true;
            }
            let step = Step {
                entry,
                place,
                indices,
                goes_on: false,
                is_marked_on_entering: false,
                is_marked_on_leaving: false,
            };
            let is_marked_on_entering = watched.stores_on_entering(&step).next().is_some();
            let is_marked_on_leaving = watched.stores_on_leaving(&step).next().is_some();
            let mut step = Step { is_marked_on_entering, is_marked_on_leaving, ..step };
            if wraps_negative_indices
                && (is_marked_on_entering || is_marked_on_leaving)
                && step.has_negative_index()
            {
                let sides = watched.graphs[0].rules.sides;
                (0..3).for_each(|axis| step.place[axis] = step.place[axis].rem_euclid(sides[axis]));
            }
            watched.steps.push(step);
        }
        watched
    }

    pub fn has_failed(&self) -> bool {
        self.observation.has_failed
    }

    pub fn output(&self) -> String {
        self.record.output_without(&[])
    }

    /// Each step that has a parent, after that parent.
    pub fn moves(&self) -> impl Iterator<Item = (&Step, &Step)> {
        self.steps.iter().filter_map(|step| Some((&self.steps[step.entry.parent?], step)))
    }

    /// The stores to a step's place around its `put`, in their order.
    pub fn stores_on_entering<'s>(&'s self, step: &'s Step) -> impl Iterator<Item = &'s Event> {
        let (events, put) = (&self.record.events, step.entry.put);
        let is_near = |event: &&Event| matches!(event.kind, Kind::Store | Kind::Answer);
        let before = events[..put].iter().rev().take(NEARBY).take_while(is_near).count();
        let after = match step.entry.consumer {
            Consumer::Function(_) => 0,
            _ => events.iter().skip(put + 1).take(NEARBY).take_while(is_near).count(),
        };
        events.iter().take(put + after + 1).skip(put - before).filter(|event| step.is_at(event))
    }

    /// The stores to a step's place in its own turn, before it goes on.
    pub fn stores_on_leaving<'s>(&'s self, step: &'s Step) -> impl Iterator<Item = &'s Event> {
        let [from, to]: [Moment; 2] = step.entry.turn.unwrap_or_default();
        let turn = self.record.events[from..to].iter().skip(1);
        let opening = turn
            .take_while(|event| !matches!(event.kind, Kind::Put | Kind::Call | Kind::Take))
            .take(4 * NEARBY);
        opening.filter(|event| event.kind == Kind::Store && step.is_at(event))
    }
}

impl Step {
    pub fn has_negative_index(&self) -> bool {
        self.indices.iter().any(|&index| index < 0)
    }

    /// Whether an event is about this step's cell. A table may have its axes in another order, and
    /// further ones for layers.
    pub fn is_at(&self, event: &Event) -> bool {
        event.cell().is_some_and(|(_, indices)| {
            let count =
                |all: &[i64], number: i64| all.iter().filter(|&&other| other == number).count();
            let is_packed = indices.len() == 1
                && self.indices.len() == 2
                && self.entry.numbers.contains(&indices[0]);
            is_packed
                || self
                    .indices
                    .iter()
                    .all(|&index| count(indices, index) >= count(&self.indices, index))
        })
    }
}

/// How a program goes about its search. None of these is a fault.
#[derive(Clone, Copy)]
pub struct Habits {
    /// It puts in entries unchecked, and takes up only those that it marks as they come out.
    pub checks_on_leaving: bool,
    /// One step may go several cells in a straight line.
    pub slides: bool,
    /// It stops when it sees the goal beside it, and does not put the goal in.
    pub stops_beside_the_goal: bool,
}

impl Habits {
    pub fn of(runs: &[Watched]) -> Self {
        let inner = runs
            .iter()
            .flat_map(|run| &run.steps)
            .filter(|step| step.goes_on && step.entry.parent.is_some())
            .collect_vec();
        let marked_late = inner
            .iter()
            .filter(|step| step.is_marked_on_leaving && !step.is_marked_on_entering)
            .count();
        let looks_outside = |run: &Watched| {
            let is_outside =
                |step: &&Step| !run.graphs[0].is_line && !run.graphs[0].rules.contains(step.place);
            run.steps.iter().filter(is_outside).any(|step| {
                step.entry.turn.is_some() && !step.goes_on && !step.is_marked_on_entering
            })
        };
        let is_unchecked = 2 * runs.iter().filter(|run| looks_outside(run)).count() > runs.len();
        let long_ways = runs.iter().flat_map(|run| {
            let unlisted = run.moves().filter(|(from, to)| {
                !run.graphs.iter().any(|graph| graph.has_move(from.place, to.place))
            });
            unlisted.map(|(from, to)| shift(from.place, to.place))
        });
        let long_ways = long_ways.filter(|&way| {
            is_straight(way) && way.iter().any(|length| (2..9).contains(&length.saturating_abs()))
        });
        let has_turns = runs.iter().flat_map(|run| &run.graphs).any(|graph| {
            graph.states().any(|state| graph.moves(state).iter().any(|step| step.cost == 0))
        });
        let with_route = runs.iter().filter(|run| {
            let is_away = |graph: &Graph| {
                graph.goal_distance() > graph.distances.iter().flatten().copied().min()
            };
            run.graphs.last().is_some_and(is_away)
        });
        let endings = with_route.filter_map(|run| {
            let graph = run.graphs.last()?;
            let last = run
                .steps
                .iter()
                .filter(|step| step.entry.turn.is_some())
                .max_by_key(|step| step.entry.turn)?;
            let mut beside = graph.at(last.place).iter().flat_map(|&state| graph.moves(state));
            let is_beside = beside.any(|step| graph.rules.states[step.to].is_goal);
            Some(is_beside && !graph.has_goal_at(last.place))
        });
        let endings = endings.counts();
        let [beside, other] = [true, false].map(|kind| endings.get(&kind).copied().unwrap_or(0));
        Self {
            checks_on_leaving: is_unchecked
                || !inner.is_empty() && 10 * marked_late >= 8 * inner.len(),
            slides: has_turns && long_ways.map(|way| way.map(i64::signum)).unique().count() >= 3,
            stops_beside_the_goal: beside > 2 * other,
        }
    }
}
