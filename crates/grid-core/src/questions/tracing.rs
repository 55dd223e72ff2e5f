//! A [`Search`] as a [`Trace`]: its numbers and its route and, for the judge, all its moves.

use super::search::{EVERY_STATE, Search, Then};
use crate::fast::state_queue::Queue;
use crate::geometry::{Cell, Space, State};
use crate::memory::LimitError;
use crate::recording::recorder::most_states_with_moves;
use crate::recording::{Junction, Trace, Tree, Unit};
use std::collections::HashSet;

/// A budget with more states than this is traced only in the layers that its route needs.
const FEW_STATES: usize = 1 << 22;

impl Search<'_> {
    /// Runs the search past any goal, and traces it. The route leads to `end`, or else to the
    /// nearest goal. With no `unit`, the numbers are moves or costs, as the moves turn out to be.
    pub(super) fn trace_in_full(
        &self,
        unit: Option<Unit>,
        end: Option<Cell>,
        wants_map: bool,
    ) -> Result<Trace, LimitError> {
        let (whole, (_, is_goal)) = (self.space, self.goal_test()?);
        if unit == Some(Unit::Groups) {
            let mut queue = Queue::over(whole, false)?;
            queue.keep_history()?;
            self.run_from_each_start(&mut queue);
            return self.trace_groups(&queue);
        }
        let is_end = |state: State| is_goal(state) && end.map_or(true, |end| end == state.cell());
        let is_small_budget = self.is_budget && whole.state_count() <= FEW_STATES;
        let has_too_many_layers = self.is_budget && whole.layers > 2 && !is_small_budget;

        let (mut space, mut route) = (whole, None);
        if !(wants_map && !has_too_many_layers || is_small_budget) {
            let found = match self.has_goal() {
                true => self.route_to(&mut Queue::over(whole, self.is_budget)?, is_end)?,
                false => Vec::new(),
            };
            if !wants_map {
                let no_map = Tree::over(Space { layers: 0, ..whole })?;
                return self.labelled(no_map, unit.unwrap_or(Unit::Moves), found);
            }
            space.layers = found.last().map_or(0, |state| state.layer() + 1).max(2);
            route = Some(found);
        }
        let (mut tree, mut queue, mut goal) =
            (Tree::over(space)?, Queue::over(space, false)?, None);
        queue.keep_parents(false)?;
        self.run(&mut queue, EVERY_STATE, &mut |state, distance| {
            tree.distances.record(state, distance);
            goal = goal.or(is_end(state).then_some(state));
            Then::GoOn
        });
        let unit = unit.unwrap_or(unit_of(&queue));
        let route = route.unwrap_or_else(|| queue.parents.route_to(goal));
        let mut trace = self.labelled(Tree { parents: queue.parents, ..tree }, unit, route)?;
        for cell in whole.size.cells().filter(|_| self.goal_rule.is_some()) {
            trace.marks[cell].goal |= (0..space.layers).any(|at| is_goal(State::new(cell, at)));
        }
        Ok(trace)
    }

    /// Numbers each state in a queue's history by its group. A new group begins at each start.
    pub(super) fn trace_groups(&self, finished: &Queue) -> Result<Trace, LimitError> {
        let (mut tree, mut starts) = (Tree::over(self.space)?, 0);
        let parents = finished.parents.tabulated(self.space)?;
        for &(state, _) in finished.history.iter().flatten() {
            starts += usize::from(parents.of(state).is_none());
            tree.distances.record(state, starts - 1);
        }
        self.labelled(tree, Unit::Groups, Vec::new())
    }

    /// A trace of `tree`, with this search's starts, goals and titles.
    pub(super) fn labelled(
        &self,
        tree: Tree,
        unit: Unit,
        route: Vec<State>,
    ) -> Result<Trace, LimitError> {
        let mut trace = Trace::bare(tree, unit)?;
        (trace.route, trace.has_goal, trace.layer_count) =
            (route, self.has_goal(), self.space.layers);
        for start in &self.starts {
            trace.marks[start.cell()].start = unit != Unit::Groups;
        }
        self.goals.iter().for_each(|&cell| trace.marks[cell].goal = true);
        trace.junctions = self.junctions(&trace)?;
        Ok(match &self.titles.layers {
            Some(title) => trace.with_titles(title),
            None => trace,
        })
    }

    /// Every state that the starts lead to, with its moves. People search from the goal too, so the
    /// states that the goals lead to follow. Empty unless the moves are wanted and few.
    fn junctions(&self, trace: &Trace) -> Result<Vec<Junction>, LimitError> {
        let (most, mut junctions) = (most_states_with_moves(), Vec::new());
        if most == 0 {
            return Ok(junctions);
        }
        let (is_goal, mut known) = (self.goal_test()?.1, HashSet::new());
        let ends = self.starts.iter().copied().chain(self.goals.iter().map(|&goal| goal.into()));
        let mut waiting: Vec<State> = ends.filter(|&state| known.insert(state)).collect();
        while let Some(state) = waiting.pop() {
            if known.len() > most {
                return Ok(Vec::new());
            }
            let distance = trace.distance_at(state).unwrap_or(0);
            let moves = self.moves_from(state, distance)?;
            waiting.extend(moves.iter().map(|&(to, _)| to).filter(|&to| known.insert(to)));
            let start_cost = self.starts.contains(&state).then_some(distance);
            junctions.push(Junction { state, start_cost, is_goal: is_goal(state), moves });
        }
        Ok(junctions)
    }

    /// Asks the closure about one state, and reads its offers off an otherwise empty queue.
    fn moves_from(&self, state: State, distance: usize) -> Result<Vec<(State, usize)>, LimitError> {
        let (mut queue, mut moves) = (Queue::over(self.space, false)?, Vec::new());
        queue.start(&[state], distance);
        self.resume(&mut queue, EVERY_STATE, &mut |reached, farther| {
            if reached == state {
                return Then::GoOn;
            }
            moves.push((reached, farther - distance));
            Then::PassOverIt
        });
        Ok(moves)
    }

    fn has_goal(&self) -> bool {
        !self.goals.is_empty() || self.goal_rule.is_some()
    }
}

pub(super) fn unit_of(finished: &Queue) -> Unit {
    if finished.has_costs { Unit::Cost } else { Unit::Moves }
}
