//! The numbers that the program itself holds for a step: its distance, and its layer.

use super::entries::Consumer;
use super::layout::Layouts;
use super::prediction::ENOUGH;
use super::record::Event;
use super::replay::{Replay, StepId};
use crate::finding::Line;
use itertools::Itertools;
use std::collections::HashMap;

/// Where a program may keep a distance.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Holder {
    Field(usize),
    Table(String),
    /// It counts the rounds of a loop that takes one level at a time.
    Rounds,
}

/// Where one loop or function keeps its distances, and what it adds to the rules'.
#[derive(Clone)]
pub struct Counter {
    pub holder: Holder,
    pub offset: i64,
}

pub struct Numbers {
    counters: HashMap<Consumer, Counter>,
    /// The field of an entry that changes when the layer does.
    layer_fields: HashMap<Consumer, usize>,
    /// What that field nearly always holds in each layer, if the layer alone settles it.
    layer_values: HashMap<String, i64>,
}

impl Numbers {
    pub fn find(replays: &[Replay], layouts: &Layouts) -> Self {
        let mut numbers = Self {
            counters: HashMap::new(),
            layer_fields: HashMap::new(),
            layer_values: HashMap::new(),
        };
        for (consumer, layout) in layouts {
            let steps = replays.iter().flat_map(|replay| {
                let legal = (0..replay.arrivals.len().min(200)).filter(move |&id| {
                    let step = replay.step(id);
                    step.entry.consumer == *consumer
                        && !replay.arrivals[id].states.is_empty()
                        && replay.is_taken_up(step)
                });
                legal.map(move |id| (replay, id))
            });
            let steps = steps.collect_vec();
            let width =
                steps.first().map_or(0, |(replay, id)| replay.step(*id).entry.numbers.len());
            let fields = (0..width).filter(|&field| !layout.uses(field));
            let stores = steps
                .iter()
                .flat_map(|(replay, id)| replay.run.stores_on_entering(replay.step(*id)));
            let tables = stores.map(|event| &event.name).unique().cloned().map(Holder::Table);
            let holders = fields.clone().map(Holder::Field).chain(tables).collect_vec();
            let best = holders
                .iter()
                .cloned()
                .filter_map(|holder| Some((likeness(&steps, &holder)?, holder)))
                .max();
            let rounds = || likeness(&steps, &Holder::Rounds).map(|_| Holder::Rounds);
            let answer = || {
                holders
                    .into_iter()
                    .filter(|holder| is_the_answer(&steps, holder))
                    .exactly_one()
                    .ok()
            };
            if let Some(holder) = best.map(|(_, holder)| holder).or_else(rounds).or_else(answer) {
                numbers
                    .counters
                    .insert(consumer.clone(), Counter { offset: offset(&steps, &holder), holder });
            }
            if let Some(field) = fields.into_iter().find(|&field| follows_the_layer(&steps, field))
            {
                numbers.layer_fields.insert(consumer.clone(), field);
                numbers.layer_values.extend(usual_values(&steps, field));
            }
        }
        numbers
    }

    pub fn counter(&self, replay: &Replay, step: StepId) -> Option<&Counter> {
        self.counters.get(&replay.step(step).entry.consumer)
    }

    /// The number that the program holds as a step's distance, and the line that gives it.
    pub fn held(&self, replay: &Replay, step: StepId) -> Option<(i64, Line)> {
        held(replay, step, &self.counter(replay, step)?.holder)
    }

    /// The same number, counted as the rules do.
    pub fn distance(&self, replay: &Replay, step: StepId) -> Option<i64> {
        Some(self.held(replay, step)?.0 - self.counter(replay, step)?.offset)
    }

    pub fn usual_for_the_layer(&self, replay: &Replay, step: StepId) -> Option<i64> {
        self.layer_values.get(layer_of(replay, step)?).copied()
    }

    /// The field of the layer, if this step changes only one of the two, or gives it another layer's value.
    pub fn wrong_layer(&self, replay: &Replay, step: StepId) -> Option<usize> {
        let field = *self.layer_fields.get(&replay.step(step).entry.consumer)?;
        let [layer_changes, field_changes] = changes(replay, step, field)?;
        let held = replay.step(step).entry.numbers[field];
        if self.layer_values.is_empty() {
            return (layer_changes != field_changes).then_some(field);
        }
        // One layer may have several values, as two headings share an axis.
        let is_of_another_layer = self.layer_values.values().contains(&held)
            && self.usual_for_the_layer(replay, step) != Some(held);
        (layer_changes && !field_changes || is_of_another_layer).then_some(field)
    }
}

type Steps<'a> = [(&'a Replay<'a>, StepId)];

/// In hundredths, if the numbers can be taken for distances at all. A slip may change most steps,
/// but then the numbers change by the same amount at each step, or follow the costs of the input.
fn likeness(steps: &Steps, holder: &Holder) -> Option<usize> {
    let growth = |&(replay, id): &(&Replay, StepId)| {
        let parent = replay.step(id).entry.parent?;
        let cost = replay.arrivals[id].distance as i64 - replay.arrivals[parent].distance as i64;
        let now = held(replay, id, holder)?.0;
        (cost > 0).then_some((now - held(replay, parent, holder)?.0, cost, now))
    };
    let paid = steps.iter().filter_map(growth).collect_vec();
    let share = |test: &dyn Fn(i64, i64) -> bool| {
        100 * paid.iter().filter(|&&(growth, cost, _)| test(growth, cost)).count()
            / paid.len().max(1)
    };
    let is_varied = paid.len() >= 10 && paid.iter().map(|&(.., now)| now).unique().count() >= 3;
    let exact = share(&|growth, cost| growth == cost);
    let is_steady =
        [2, -1].into_iter().any(|factor| share(&|growth, cost| growth == factor * cost) == 100);
    let has_costs = paid.iter().any(|&(_, cost, _)| cost > 1);
    let follows_costs =
        has_costs && share(&|growth, _| growth >= 0) == 100 && share(&|growth, _| growth > 0) >= 50;
    (is_varied && (exact >= 50 || *holder == Holder::Rounds || is_steady || follows_costs))
        .then_some(exact)
}

/// Numbers that a slip has made unlike any distance are still meant as distances, if the program
/// prints the one that it holds at the goal.
fn is_the_answer(steps: &Steps, holder: &Holder) -> bool {
    let is_printed = |run: &Steps| {
        let replay = run[0].0;
        let [graph] = &replay.graphs[..] else { return None };
        let answer: i64 = replay.run.output().trim().parse().ok()?;
        let goals = run.iter().filter(|&&(_, id)| graph.has_goal_at(replay.step(id).place));
        goals.filter_map(|&(_, id)| Some(held(replay, id, holder)?.0 == answer)).max()
    };
    let runs = steps.chunk_by(|a, b| std::ptr::eq(a.0, b.0));
    let verdicts = runs.filter_map(is_printed).collect_vec();
    verdicts.len() >= ENOUGH * ENOUGH && !verdicts.contains(&false)
}

/// What the program most often adds to the distance of a start or, if it holds none, of a first step.
fn offset(steps: &Steps, holder: &Holder) -> i64 {
    let at_depth = |depth: usize| {
        let shallow = steps.iter().filter(|(replay, id)| replay.route_to(*id).len() == depth);
        let offsets = shallow.filter_map(|&(replay, id)| {
            Some(held(replay, id, holder)?.0 - replay.arrivals[id].distance as i64)
        });
        offsets.counts().into_iter().map(|(offset, count)| (count, offset)).max()
    };
    at_depth(1).or_else(|| at_depth(2)).map_or(0, |(_, offset)| offset)
}

fn held(replay: &Replay, id: StepId, holder: &Holder) -> Option<(i64, Line)> {
    let step = replay.step(id);
    let found = match holder {
        Holder::Field(field) => (*step.entry.numbers.get(*field)?, step.entry.line),
        Holder::Rounds => {
            let first_round = replay.step(replay.arrivals[id].root).entry.round;
            // An entry that is still waiting would have come out in the round after its parent's.
            let taken =
                if step.entry.turn.is_some() { step } else { replay.step(step.entry.parent?) };
            let round = taken.entry.round + usize::from(step.entry.turn.is_none());
            (round as i64 - first_round as i64, replay.run.record.events[taken.entry.turn?[0]].line)
        }
        Holder::Table(name) => {
            // A cell and its mirror image may be written one after the other, so the same order is best.
            let is_in_order = |event: &&Event| {
                event.numbers[1..].windows(step.indices.len()).any(|part| part == step.indices)
            };
            let stores = replay.run.stores_on_entering(step).filter(|event| event.name == *name);
            // Of several, the last one stays.
            let store = stores.max_by_key(|store| is_in_order(store))?;
            (store.numbers[0], store.line)
        }
    };
    (found.0.unsigned_abs() < 1 << 29).then_some(found)
}

/// Whether a legal step changes the layer, and whether it changes this field.
fn changes(replay: &Replay, id: StepId, field: usize) -> Option<[bool; 2]> {
    let parent = replay.step(id).entry.parent?;
    let [before, now] = [parent, id].map(|id| replay.step(id).entry.numbers.get(field));
    Some([layer_of(replay, parent)? != layer_of(replay, id)?, before? != now?])
}

/// By the rules, if its route leaves no doubt.
fn layer_of<'a>(replay: &'a Replay, id: StepId) -> Option<&'a str> {
    let [(state, _)] = replay.arrivals[id].states[..] else { return None };
    Some(replay.graphs[replay.arrivals[id].search?].layer(state))
}

/// Each layer's commonest value, if most steps have theirs. One that two layers share is left out.
fn usual_values(steps: &Steps, field: usize) -> Vec<(String, i64)> {
    let pairs = steps.iter().filter_map(|&(replay, id)| {
        Some((layer_of(replay, id)?, *replay.step(id).entry.numbers.get(field)?))
    });
    let counts = pairs.counts();
    let by_layer =
        counts.iter().map(|(&(layer, value), &count)| (layer, (count, value))).into_grouping_map();
    let commonest = by_layer.max();
    let agreeing: usize = commonest.values().map(|&(count, _)| count).sum();
    if 4 * agreeing < 3 * counts.values().sum::<usize>() {
        return Vec::new();
    }
    let shared = commonest.values().map(|&(_, value)| value).duplicates().collect_vec();
    let own = commonest
        .into_iter()
        .filter(|(_, (count, value))| *count >= ENOUGH && !shared.contains(value));
    own.map(|(layer, (_, value))| (layer.to_owned(), value)).collect()
}

fn follows_the_layer(steps: &Steps, field: usize) -> bool {
    let counts = steps.iter().filter_map(|&(replay, id)| changes(replay, id, field)).counts();
    let count = |changes| counts.get(&changes).copied().unwrap_or(0);
    count([true, true]) > count([true, false]) && count([false, false]) > count([false, true])
}
