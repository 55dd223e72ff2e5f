//! Where a search whose outcome is wrong first parts from the rules.

use super::graph::StateId;
use super::numbers::Holder;
use super::outcome::{Outcome, Summary};
use super::reading::{Reading, Search};
use super::record::Moment;
use super::replay::{Replay, StepId};
use super::watched::Step;
use grid_testkit::internal::Question;
use itertools::Itertools;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Departure {
    /// No move allows this step or, if it has no parent, no search begins there.
    Illegal(StepId),
    /// The search had its turn at a step, and did not make this move from it.
    Missing { turn: StepId, from: StateId, to: StateId },
    /// A start that never goes in.
    Unstarted(StateId),
    /// It came to a state by this step, and never by the cheaper move from `cheaper`.
    Detour { step: StepId, cheaper: StepId, from: StateId, to: StateId },
    /// It stopped in the turn of this step, before it had the result.
    Stopped(StepId),
    /// It comes to a goal with this step, and goes on.
    Overlooked(StepId),
    /// As this step goes in, a line writes to another cell of a table, and not to the step's own.
    Misplaced { step: StepId, store: Moment },
    /// The second step comes to the state of the first, and the program acts on both.
    Repeat([StepId; 2]),
    /// The number that it holds for this step is not the step's distance.
    Miscount(StepId),
    /// This field of the step's entry does not follow the layer.
    WrongLayer { step: StepId, field: usize },
    /// In a simulation, it begins a search with this step, where the rules begin that one, or none.
    WrongStart { step: StepId, right: Option<StateId> },
}

impl Search<'_> {
    /// `None` if it is not known.
    pub fn is_right(self) -> Option<bool> {
        let whole = |outcome: &Outcome| Summary::Whole.of(outcome, self.graph());
        Some(whole(&self.outcome()?) == whole(&Outcome::of_rules(self.graph())))
    }

    pub fn departure(self) -> Option<Departure> {
        if self.is_right()? {
            return None;
        }
        let routes = Self { reading: Reading::Routes, ..self };
        let departure = match (self.reading, self.graph().rules.question) {
            (Reading::Numbers, _) if routes.is_right()? => self.miscount()?,
            (Reading::Entries, _) if routes.is_right()? => self
                .repeats(|first, second| {
                    first < second || self.graph().rules.question == Question::Groups
                })
                .next()?,
            (Reading::LastTurn, _) if routes.is_right()? => {
                match (routes.unseen_goal(), self.goal()) {
                    (Some(goal), _) => Departure::Overlooked(goal),
                    (None, Some((_, last))) => self.replay.arrivals[last]
                        .illegal
                        .map_or(Departure::Stopped(last), Departure::Illegal),
                    (None, None) => Departure::Overlooked(routes.goal()?.1),
                }
            }
            (_, Question::NearestGoal) => routes.on_the_way_to_the_goal()?,
            (_, Question::Groups) => routes.in_a_group()?,
            _ => routes.on_the_way_to_any_cell()?,
        };
        // What goes wrong after the program has lost track of its layer follows from that.
        let (Departure::Illegal(last)
        | Departure::Miscount(last)
        | Departure::Missing { turn: last, .. }
        | Departure::Detour { cheaper: last, .. }) = departure
        else {
            return Some(departure);
        };
        let wrong_layer = self.replay.route_to(last).into_iter().find_map(|step| {
            Some(Departure::WrongLayer {
                step,
                field: self.numbers.wrong_layer(self.replay, step)?,
            })
        });
        wrong_layer.or(Some(departure))
    }

    /// For a search that may stop once it has given what a later one needs.
    pub fn departure_but_a_stop(self) -> Option<Departure> {
        self.departure().filter(|departure| !matches!(departure, Departure::Stopped(_)))
    }

    /// A program that stops when it sees the goal beside it has missed any goal that goes in.
    fn unseen_goal(self) -> Option<StepId> {
        let (_, goal) = self.goal()?;
        let is_put_in = self.graph().has_goal_at(self.replay.step(goal).place);
        (self.replay.habits.stops_beside_the_goal && is_put_in).then_some(goal)
    }

    fn on_the_way_to_the_goal(self) -> Option<Departure> {
        if let Some(step) = self.goal().and_then(|(_, goal)| self.replay.arrivals[goal].illegal) {
            return Some(Departure::Illegal(step));
        }
        // A right program may drop a state that another makes needless, so the farthest loss counts.
        self.loss(|from| -(self.graph().distances[from].unwrap_or(0) as i64))
    }

    fn on_the_way_to_any_cell(self) -> Option<Departure> {
        let right = Outcome::of_rules(self.graph()).distances;
        let own = self.outcome()?.distances;
        let too_soon = self.steps().filter(|(_, step, _)| {
            right.get(&step.place).is_none_or(|&right| own[&step.place] < right)
        });
        let illegal = too_soon.filter_map(|(_, _, arrival)| arrival.illegal).min();
        illegal
            .map(Departure::Illegal)
            .or_else(|| self.loss(|from| self.graph().distances[from].unwrap_or(0) as i64))
    }

    fn in_a_group(self) -> Option<Departure> {
        let (replay, graph) = (self.replay, self.graph());
        let arrivals = self
            .steps()
            .flat_map(|(id, _, arrival)| arrival.states.iter().map(move |&(state, _)| (state, id)));
        let first_steps = arrivals.into_grouping_map().min();
        let group_of = |id: StepId| {
            graph.at(replay.step(id).place).first().map(|&state| graph.distances[state])
        };
        let mut illegal = self.steps().filter(|&(id, _, arrival)| arrival.illegal == Some(id));
        if let Some((step, ..)) = illegal.find(|&(id, _, arrival)| {
            group_of(id).is_none() || group_of(id) != group_of(arrival.root)
        }) {
            return Some(Departure::Illegal(step));
        }
        let flood =
            |state: StateId| first_steps.get(&state).map(|&step| replay.arrivals[step].root);
        // The first flood to come to a group should take all of it.
        let gaps = graph.all_moves().filter_map(|(from, step)| {
            let is_gap = flood(step.to).is_none_or(|other| Some(other) > flood(from));
            is_gap.then_some((*first_steps.get(&from)?, from, step.to))
        });
        if let Some((turn, from, to)) = gaps.min() {
            return Some(self.illegal_rival(to).unwrap_or_else(|| self.unmade(turn, from, to)));
        }
        let missed = graph.states().filter(|&state| flood(state).is_none());
        if let Some(state) = missed.min_by_key(|&state| graph.place(state)) {
            return Some(Departure::Unstarted(state));
        }
        let mut starts = self.steps().filter(|&(id, _, arrival)| arrival.root == id);
        starts.find_map(|(id, _, arrival)| {
            let first = first_steps[&arrival.states.first()?.0];
            (first != id).then_some(Departure::Repeat([first, id]))
        })
    }

    /// A needed move from a state with its right distance to one without, the least by `rank`.
    fn loss(self, rank: impl Fn(StateId) -> i64) -> Option<Departure> {
        let (replay, graph, reached) = (self.replay, self.graph(), self.reached_by_the_last_loop());
        let is_held =
            |state| reached.get(&state).map(|&(distance, _)| distance) == graph.distances[state];
        let is_start = |state: StateId| graph.rules.states[state].start_cost.is_some();
        let lost =
            graph.needed_moves().into_iter().filter(|&(_, to)| !is_held(to)).sorted().collect_vec();
        let losses = lost.iter().filter(|&&(from, to)| is_held(from) && !is_start(to));
        let Some(&(from, to)) = losses.min_by_key(|&&(from, _)| (rank(from), reached[&from].1))
        else {
            let mut needed = lost.iter().map(|&(from, _)| from).chain(graph.starts());
            return needed
                .find(|&state| is_start(state) && !is_held(state))
                .map(Departure::Unstarted);
        };
        let turn = reached[&from].1;
        if let Some(illegal) = self.illegal_rival(to) {
            return Some(illegal);
        }
        let turn_ends = replay.step(turn).entry.turn.map(|[_, end]| end);
        let by_a_detour = reached.get(&to).map(|&(_, step)| step);
        if let Some(step) = by_a_detour
            .filter(|&step| turn_ends.is_none_or(|end| replay.step(step).entry.put < end))
        {
            return Some(Departure::Detour { step, cheaper: turn, from, to });
        }
        // It came to the goal by a longer route while this entry was still waiting.
        if let (None, Some((_, step))) = (turn_ends, self.goal())
            && let Some(&(to, _)) = replay.arrivals[step].states.first()
            && graph.is_goal(to)
        {
            return Some(Departure::Detour { step, cheaper: turn, from, to });
        }
        Some(self.unmade(turn, from, to))
    }

    /// An illegal step may have taken the place of the legal one.
    fn illegal_rival(self, state: StateId) -> Option<Departure> {
        let mut rivals =
            self.steps().filter(|(_, step, _)| step.place == self.graph().place(state));
        rivals.find_map(|(_, _, arrival)| arrival.illegal).map(Departure::Illegal)
    }

    /// Where a second loop searches from the same start again, the first has only prepared for it.
    fn reached_by_the_last_loop(self) -> HashMap<StateId, (usize, StepId)> {
        let mut reached = self.reached();
        let starts = self
            .steps()
            .filter(|(_, step, _)| step.entry.parent.is_none())
            .map(|(_, step, _)| step)
            .collect_vec();
        if let [first, .., last] = starts[..]
            && first.place == last.place
            && first.entry.consumer != last.entry.consumer
        {
            let own =
                self.steps().filter(|(_, step, _)| step.entry.consumer == last.entry.consumer);
            let states = own.flat_map(|(id, _, arrival)| {
                arrival.states.iter().map(move |&(state, distance)| (state, (distance, id)))
            });
            reached = states.into_grouping_map().min();
        }
        reached
    }

    fn unmade(self, turn: StepId, from: StateId, to: StateId) -> Departure {
        let (entry, last) =
            (&self.replay.step(turn).entry, self.replay.last_turn(self.index).unwrap_or(turn));
        let was_cut_off =
            turn == last && entry.is_queued() && self.replay.entries_left(self.index) > 0;
        if entry.turn.is_none() || was_cut_off {
            Departure::Stopped(last)
        } else {
            Departure::Missing { turn, from, to }
        }
    }

    /// The first on the way to the goal or, without one, the first of all.
    fn miscount(self) -> Option<Departure> {
        let replay = self.replay;
        let error = |id: StepId| {
            Some(self.numbers.distance(replay, id)? - replay.arrivals[id].distance as i64)
        };
        let is_miscounted = |&id: &StepId| {
            let parent = replay.parent(id);
            // From a start that may face any way, the rules take the cheapest, and an entry need not.
            let may_cost_more = replay.step(parent).entry.parent.is_none()
                && replay.arrivals[parent].states.len() > 1;
            error(id)
                .zip(error(parent))
                .is_some_and(|(own, before)| own < before || own > before && !may_cost_more)
        };
        let mut steps = self.steps().map(|(id, ..)| id).collect_vec();
        if self.numbers.counter(replay, *steps.last()?)?.holder == Holder::Rounds {
            steps.retain(|&id| replay.step(id).entry.turn.is_some());
            steps.sort_by_key(|&id| replay.step(id).entry.turn);
        } else if let Some((_, goal)) = self.goal() {
            steps = replay.route_to(goal);
        }
        let step = steps.into_iter().find(is_miscounted)?;
        // An illegal step has no cost to count.
        Some(replay.arrivals[step].illegal.map_or(Departure::Miscount(step), Departure::Illegal))
    }

    /// Each time that a state goes in again, where `counts` accepts the two distances.
    pub fn repeats(self, counts: impl Fn(usize, usize) -> bool) -> impl Iterator<Item = Departure> {
        let mut earlier = HashMap::new();
        self.steps().filter_map(move |(id, step, arrival)| {
            let first = earlier.insert((step.entry.episode, arrival.states.first()?.0), id)?;
            counts(self.replay.arrivals[first].distance, arrival.distance)
                .then_some(Departure::Repeat([first, id]))
        })
    }
}

/// In a simulation, each search begins where the one before ended. This is the first that does not.
pub fn wrong_start(replay: &Replay) -> Option<(usize, Departure)> {
    let starts: Vec<StateId> = replay
        .graphs
        .iter()
        .map(|graph| graph.starts().exactly_one().ok())
        .collect::<Option<_>>()?;
    let mut links = replay.graphs.iter().zip(&starts).tuple_windows();
    if !links.all(|((before, _), (graph, &start))| before.has_goal_at(graph.place(start))) {
        return None;
    }
    let consumer = &replay.run.steps.first()?.entry.consumer;
    let is_root = |(_, step): &(usize, &Step)| {
        step.entry.parent.is_none() && step.entry.consumer == *consumer
    };
    let roots = replay.run.steps.iter().enumerate().filter(is_root);
    let mut roots = roots.dedup_by(|(_, a), (_, b)| a.place == b.place).enumerate();
    let is_right = |search: usize, place| {
        starts.get(search).is_some_and(|&start| replay.graphs[search].place(start) == place)
    };
    let (search, (step, _)) = roots.find(|&(search, (_, step))| !is_right(search, step.place))?;
    let right = starts.get(search).copied();
    // A simulation ends with a search that finds nothing. After any other, a program may well go on.
    let has_ended = replay.graphs.last()?.goal_distance().is_none();
    (right.is_some() || has_ended)
        .then_some((search.min(starts.len() - 1), Departure::WrongStart { step, right }))
}
