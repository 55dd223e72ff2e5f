//! What a recorded search has come to.

use super::graph::{Graph, StateId};
use super::numbers::{Holder, Numbers};
use super::outcome::Outcome;
use super::replay::{Arrival, Replay, StepId};
use super::watched::Step;
use grid_testkit::internal::Question;
use itertools::Itertools;
use std::collections::HashMap;

/// What a program's answer may be made from. Each is a hypothesis, and is tested as any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// The routes that it takes.
    Routes,
    /// The numbers that it holds as their distances.
    Numbers,
    /// It counts a cell each time that it goes in, or keeps the distance with which it last did.
    Entries,
    /// Where it stops with entries left, it believes that it is at the goal. If it goes on past the
    /// goal to the end, it believes that there is no route.
    LastTurn,
}

/// One search of a run, under one reading.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub replay: &'a Replay<'a>,
    pub numbers: &'a Numbers,
    pub index: usize,
    pub reading: Reading,
}

impl<'a> Search<'a> {
    pub fn graph(self) -> &'a Graph {
        &self.replay.graphs[self.index]
    }

    /// The steps that the program counts as made. It may end at a goal before it marks it, and need
    /// not take a start out.
    pub fn steps(self) -> impl Iterator<Item = (StepId, &'a Step, &'a Arrival)> + Clone {
        let replay = self.replay;
        replay.of_search(self.index).filter(move |&(id, step, arrival)| {
            let is_at_goal = self.graph().has_goal_at(step.place) && step.entry.turn.is_some();
            if arrival.illegal == Some(id) {
                replay.is_acted_on(step)
                    || is_at_goal && self.is_last_turn(id) && !self.puts_in_unchecked()
            } else {
                replay.is_taken_up(step)
                    || is_at_goal
                    || step.entry.parent.is_none() && !self.are_groups()
            }
        })
    }

    fn are_groups(self) -> bool {
        self.graph().rules.question == Question::Groups
    }

    fn is_last_turn(self, id: StepId) -> bool {
        self.replay.last_turn(self.index) == Some(id)
    }

    /// A program that puts in places outside the grid looks at an entry only when it comes out.
    fn puts_in_unchecked(self) -> bool {
        let mut steps = self.replay.of_search(self.index);
        steps.any(|(_, step, _)| !step.goes_on && !self.graph().rules.contains(step.place))
    }

    /// For each state, its least distance by the program's routes, and the step that gives it.
    pub fn reached(self) -> HashMap<StateId, (usize, StepId)> {
        let states = self.steps().flat_map(|(id, _, arrival)| {
            arrival.states.iter().map(move |&(state, distance)| (state, (distance, id)))
        });
        states.into_grouping_map().min()
    }

    fn distance(self, id: StepId) -> i64 {
        let held = self.numbers.distance(self.replay, id);
        match held {
            Some(held) if self.reading == Reading::Numbers => held,
            _ if self.graph().rules.question == Question::Reach => 0,
            _ => self.replay.arrivals[id].distance as i64,
        }
    }

    /// The program's distance to the goal, and the step that gives it.
    pub fn goal(self) -> Option<(i64, StepId)> {
        let (replay, graph) = (self.replay, self.graph());
        let is_goal = |(_, step, arrival): &(StepId, &Step, &Arrival)| match arrival.illegal {
            Some(_) => graph.has_goal_at(step.place),
            None => arrival.states.iter().any(|&(state, _)| graph.is_goal(state)),
        };
        let mut goals = self.steps().filter(is_goal).map(|(id, ..)| id).collect_vec();
        // A search that stops as it takes a goal out has no use for the routes that are still waiting.
        if let Some(last) = replay.last_turn(self.index)
            && goals.contains(&last)
            && replay.entries_left(self.index) > 0
        {
            let entry = &replay.step(last).entry;
            goals.retain(|&id| {
                let other = &replay.step(id).entry;
                other.episode != entry.episode || other.numbers == entry.numbers
            });
        }
        let found =
            goals.into_iter().map(|id| (self.distance(id), id)).chain(self.goals_beside()).min();
        let (Reading::LastTurn, Some(last)) = (self.reading, replay.last_turn(self.index)) else {
            return found;
        };
        let at_the_end =
            found.filter(|&(_, goal)| replay.step(goal).place == replay.step(last).place);
        if replay.entries_left(self.index) > 0 {
            at_the_end.or(Some((self.distance(last), last)))
        } else {
            at_the_end
        }
    }

    /// A goal that a search has seen in its last turn, if the program is one that then stops.
    fn goals_beside(self) -> Vec<(i64, StepId)> {
        let (replay, graph) = (self.replay, self.graph());
        if !replay.habits.stops_beside_the_goal {
            return Vec::new();
        }
        let turns = self
            .steps()
            .filter_map(|(id, step, _)| Some((step.entry.episode, (step.entry.turn?, id))));
        let last_turns = turns.into_grouping_map().max().into_values();
        let goals = last_turns.filter_map(|(_, last)| {
            let arrival = &replay.arrivals[last];
            let mut states = arrival.states.clone();
            if arrival.illegal.is_some() {
                states.extend(
                    graph
                        .at(replay.step(last).place)
                        .iter()
                        .map(|&state| (state, arrival.distance)),
                );
            }
            let distances = states.into_iter().flat_map(|(state, distance)| {
                let moves = graph.moves(state).iter().filter(|step| graph.is_goal(step.to));
                moves.map(move |step| distance + step.cost)
            });
            Some((self.distance(last) + (distances.min()? - arrival.distance) as i64, last))
        });
        goals.collect()
    }

    /// `None` if the program makes no such search, or not all of it was recorded.
    pub fn outcome(self) -> Option<Outcome> {
        let (replay, mut outcome) = (self.replay, Outcome::default());
        let has_begun = replay.of_search(self.index).next().is_some();
        // A program may know the way to a goal without a search, or make several searches in another way.
        let may_skip =
            self.graph().rules.question == Question::NearestGoal || replay.graphs.len() > 1;
        let is_cut = replay.run.record.is_cut
            && (self.reading == Reading::LastTurn || self.goal().is_none());
        if is_cut || !has_begun && may_skip && self.graph().starts().next().is_some() {
            return None;
        }
        if self.are_groups() {
            let mut groups =
                self.steps().map(|(_, step, arrival)| (arrival.root, step.place)).collect_vec();
            if self.reading != Reading::Entries {
                groups = groups.into_iter().unique().collect();
            }
            return Some(outcome.with_groups(groups.into_iter().into_group_map().into_values()));
        }
        for (id, step, _) in self.steps() {
            // A table keeps only what was written last.
            let holder = self.numbers.counter(replay, id).map(|counter| &counter.holder);
            let is_in_a_table =
                self.reading == Reading::Numbers && matches!(holder, Some(Holder::Table(_)));
            if (is_in_a_table || self.reading == Reading::Entries)
                && self.graph().at(step.place).len() == 1
            {
                outcome.distances.remove(&step.place);
            }
            outcome.reach(step.place, self.distance(id));
        }
        Some(Outcome { goal: self.goal().map(|(distance, _)| distance), ..outcome })
    }
}
