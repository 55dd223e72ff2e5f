//! The program's steps, made again under the rules.
//!
//! Only a step's place is read from its entry. Its layer and its distance follow from the route by
//! which the program came there, so it does not matter how the program keeps those.

use super::graph::{Graph, StateId, shift};
use super::layout::is_straight;
use super::watched::{Habits, Step, Watched};
use grid_testkit::internal::{Place, Question};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};

/// A position among a run's steps.
pub type StepId = usize;

/// What the rules make of one step.
#[derive(Clone, Default)]
pub struct Arrival {
    /// A position among the searches, unless it comes from a start that none of them has.
    pub search: Option<usize>,
    /// The states that it may be in, each with its distance. None after an illegal step.
    pub states: Vec<(StateId, usize)>,
    /// The first illegal step or false start on its route, which may be itself.
    pub illegal: Option<StepId>,
    /// Its least distance, with an illegal step counted as 1.
    pub distance: usize,
    /// The start of its route.
    pub root: StepId,
}

pub struct Replay<'a> {
    pub run: Watched<'a>,
    pub graphs: Vec<Graph>,
    pub arrivals: Vec<Arrival>,

    pub habits: Habits,
}

impl<'a> Replay<'a> {
    /// With `is_backwards`, the program searches from the goal, or makes its searches in the other order.
    pub fn of(run: Watched<'a>, habits: Habits, is_backwards: bool) -> Self {
        let mut graphs = run.graphs.clone();
        if is_backwards {
            graphs =
                graphs.into_iter().rev().map(|graph| graph.backwards().unwrap_or(graph)).collect();
        }
        let mut replay = Self { run, graphs, arrivals: Vec::new(), habits };
        // For each search, the places that it has flooded, and the steps that hold each entry's numbers.
        let (mut flooded, mut twins) = (HashSet::new(), HashMap::<_, Vec<StepId>>::new());
        for (id, step) in replay.run.steps.iter().enumerate() {
            let arrival = match step.entry.parent {
                None => replay.start(id, &flooded),
                Some(parent) => {
                    let entry = &replay.run.steps[parent].entry;
                    replay.advance(id, parent, &twins[&(entry.episode, &entry.numbers)])
                }
            };
            if let Some(search) = arrival.search
                && arrival.illegal.is_none()
                && replay.is_taken_up(step)
            {
                flooded.insert((search, step.place));
            }
            twins.entry((step.entry.episode, &step.entry.numbers)).or_default().push(id);
            replay.arrivals.push(arrival);
        }
        replay
    }

    pub fn step(&self, id: StepId) -> &Step {
        &self.run.steps[id]
    }

    /// The step itself, if it is a start.
    pub fn parent(&self, id: StepId) -> StepId {
        self.step(id).entry.parent.unwrap_or(id)
    }

    /// The number of steps that the rules allow.
    pub fn legal_steps(&self) -> usize {
        self.arrivals.iter().filter(|arrival| !arrival.states.is_empty()).count()
    }

    /// The step that had the last turn in a search.
    pub fn last_turn(&self, search: usize) -> Option<StepId> {
        let turns = self.of_search(search).filter_map(|(id, step, _)| Some((step.entry.turn?, id)));
        turns.max().map(|(_, id)| id)
    }

    /// The number of entries that were still waiting when a search ended.
    pub fn entries_left(&self, search: usize) -> usize {
        let episode = self.last_turn(search).map(|last| self.step(last).entry.episode);
        let is_left =
            |step: &Step| step.entry.turn.is_none() && Some(step.entry.episode) == episode;
        self.of_search(search).filter(|(_, step, _)| is_left(step)).count()
    }

    /// Whether the program counts a step as made, and has not merely put it in to look at it.
    pub fn is_taken_up(&self, step: &Step) -> bool {
        !self.habits.checks_on_leaving || step.goes_on || step.is_marked_on_leaving
    }

    /// Whether the program does something with a step, beyond putting it in.
    pub fn is_acted_on(&self, step: &Step) -> bool {
        step.goes_on
            || if self.habits.checks_on_leaving {
                step.is_marked_on_leaving
            } else {
                step.is_marked_on_entering
            }
    }

    /// The steps of one search.
    pub fn of_search(
        &self,
        search: usize,
    ) -> impl Iterator<Item = (StepId, &Step, &Arrival)> + Clone {
        let all = self.run.steps.iter().zip(&self.arrivals).enumerate();
        all.filter(move |(_, (_, arrival))| arrival.search == Some(search))
            .map(|(id, (step, arrival))| (id, step, arrival))
    }

    /// From the start of its route to the step itself.
    pub fn route_to(&self, last: StepId) -> Vec<StepId> {
        let mut route =
            std::iter::successors(Some(last), |&id| self.run.steps[id].entry.parent).collect_vec();
        route.reverse();
        route
    }

    /// A start belongs to the search whose starts are most like those that went in with it. Groups
    /// come first, for as long as a cell has not been flooded.
    fn start(&self, id: StepId, flooded: &HashSet<(usize, Place)>) -> Arrival {
        let step = &self.run.steps[id];
        let is_fellow = |other: &&Step| {
            other.entry.parent.is_none() && other.entry.episode == step.entry.episode
        };
        let fit = |&search: &usize| {
            let graph = &self.graphs[search];
            if graph.rules.question == Question::Groups {
                return (if flooded.contains(&(search, step.place)) { 0 } else { 2 }, [0; 2]);
            }
            let fellows =
                self.run.steps[step.entry.episode.min(id)..].iter().take(400).filter(is_fellow);
            let shared =
                fellows.clone().filter(|fellow| !graph.starts_at(fellow.place).is_empty()).count();
            let difference = fellows.count().abs_diff(graph.starts().count());
            (1, [shared, usize::MAX - difference])
        };
        let possible = (0..self.graphs.len())
            .filter(|&search| !self.graphs[search].starts_at(step.place).is_empty())
            .collect_vec();
        let search = match possible[..] {
            [only] => Some(only),
            _ => self.one_of(&possible.into_iter().max_set_by_key(fit), id),
        };
        let states = search.map_or(Vec::new(), |search| self.graphs[search].starts_at(step.place));
        let arrival = Arrival {
            search,
            distance: least(&states).unwrap_or(0),
            states,
            illegal: None,
            root: id,
        };
        // A second search may as well begin at the other end.
        let is_an_end = |graph: &Graph| {
            graph.has_goal_at(step.place) || !graph.starts_at(step.place).is_empty()
        };
        match &self.graphs[..] {
            [only] if !is_an_end(only) && self.is_acted_on(step) => {
                Arrival { search: Some(0), illegal: Some(id), ..arrival }
            }
            _ => arrival,
        }
    }

    /// Chooses among searches that fit a start equally well.
    fn one_of(&self, searches: &[usize], start: StepId) -> Option<usize> {
        let (first, place) = (&self.graphs[*searches.first()?], self.run.steps[start].place);
        if searches.len() == 1 {
            return Some(searches[0]);
        }
        // A line that has begun the floods of only one of them goes on with that one.
        if first.rules.question == Question::Groups {
            let line = self.run.steps[start].entry.line;
            let earlier = self.run.steps.iter().zip(&self.arrivals);
            let of_this_line = earlier.filter(|(step, _)| step.entry.line == line);
            let usual = of_this_line.filter_map(|(_, arrival)| arrival.search).all_equal_value();
            return usual.ok().filter(|usual| searches.contains(usual)).or(Some(searches[0]));
        }
        // Two searches from one cell may be in different rooms, which a program takes in their order.
        if first.starts().nth(1).is_none() {
            let latest = self.arrivals.iter().rev().find_map(|arrival| arrival.search);
            return searches.iter().copied().find(|&search| Some(search) > latest);
        }
        // Where two shores meet, a cell is a start of each in turn.
        let earlier = self.run.steps[..start].iter().filter(|step| step.entry.parent.is_none());
        Some(searches[earlier.filter(|step| step.place == place).count() % searches.len()])
    }

    fn advance(&self, id: StepId, parent: StepId, twins: &[StepId]) -> Arrival {
        let (from, to) = (&self.arrivals[parent], self.run.steps[id].place);
        let Some(graph) = from.search.map(|search| &self.graphs[search]) else {
            return from.clone();
        };
        // An entry that holds only a place goes on with the best distance that its table has by then.
        let turn = self.run.steps[parent].entry.turn.unwrap_or_default()[0];
        let twins = twins.iter().filter(|&&twin| self.run.steps[twin].entry.put < turn);
        let sources = twins
            .map(|&twin| &self.arrivals[twin])
            .filter(|twin| twin.search == from.search)
            .chain([from]);
        let (mut states, mut here) = (
            cheapest(sources.flat_map(|source| source.states.clone())),
            self.run.steps[parent].place,
        );
        let way = shift(here, to);
        let is_slide = self.habits.slides && is_straight(way) && graph.rules.contains(to);
        for _ in 0..if is_slide { way.iter().map(|length| length.abs()).sum() } else { 1 } {
            here = if is_slide {
                std::array::from_fn(|axis| here[axis] + way[axis].signum())
            } else {
                to
            };
            states = after_a_move(graph, &states, here);
        }
        // Our search along a line leaves out the far points that no shortest route needs.
        let is_past_the_line = graph.is_line && to[2] >= graph.rules.sides[2];
        if states.is_empty() && from.illegal.is_none() && is_past_the_line {
            return Arrival { search: None, states, ..*from };
        }
        let illegal = if states.is_empty() { from.illegal.or(Some(id)) } else { None };
        Arrival { distance: least(&states).unwrap_or(from.distance + 1), states, illegal, ..*from }
    }
}

fn least(states: &[(StateId, usize)]) -> Option<usize> {
    states.iter().map(|&(_, distance)| distance).min()
}

fn cheapest(states: impl Iterator<Item = (StateId, usize)>) -> Vec<(StateId, usize)> {
    states.sorted().dedup_by(|a, b| a.0 == b.0).collect()
}

fn after_a_move(graph: &Graph, states: &[(StateId, usize)], to: Place) -> Vec<(StateId, usize)> {
    let moved = |states: &[(StateId, usize)], is_wanted: &dyn Fn(StateId, StateId) -> bool| {
        let moves = states.iter().flat_map(|&(from, distance)| {
            graph.moves(from).iter().map(move |step| (from, step.to, distance + step.cost))
        });
        moves
            .filter(|&(from, next, _)| graph.place(next) == to && is_wanted(from, next))
            .map(|(_, next, distance)| (next, distance))
            .collect_vec()
    };
    let mut arrived = moved(states, &|_, _| true);
    if arrived.is_empty() {
        // Staying in place gains nothing, and breaks no rule.
        arrived.extend(states.iter().filter(|&&(state, _)| graph.place(state) == to));
    }
    // Turning on the spot, which can be undone, has no entry of its own in most programs.
    let turned =
        moved(&arrived, &|from, next| graph.moves(next).iter().any(|back| back.to == from));
    cheapest(arrived.into_iter().chain(turned))
}
