//! Shortest routes and traces, found by remembering which state led to which.

use super::next::Next;
use super::search::Search;
use crate::fast::state_queue::Visit;
use crate::geometry::{Cell, Space, State};
use crate::memory::{LimitError, zeroed};
use crate::recording::{Trace, Tree, Unit};

/// A budget with more states than this is traced only in the layers that its route needs.
const FEW_STATES: usize = 1 << 22;

type GoalTest<'a> = &'a dyn Fn(State) -> bool;

impl Search<'_> {
    /// A shortest route from a start to a goal, both included. It is always the same one, but which
    /// may change between releases. Takes 4 bytes a state, or with a budget, 24 for each reached.
    pub fn route(&self) -> Result<Option<Vec<State>>, LimitError> {
        let mut next = self.next(self.is_budget)?;
        let route = self.route_to(&mut next, &self.goal_test()?.1)?;
        when_drawing!(self.draw(&next, route.last().copied()));
        Ok(Some(route).filter(|route| !route.is_empty()))
    }

    /// The route is empty if there is none.
    fn route_to(&self, next: &mut Next, is_goal: GoalTest) -> Result<Vec<State>, LimitError> {
        let (space, mut goal) = (self.space, None);
        if self.is_budget {
            // A budget may have too many layers for a table, so the visits are listed instead.
            next.queue.keep_history();
            self.visit_each(next, &mut |state, _, distance| {
                let arrival = is_goal(state).then(|| (distance, state.layer(), space.index(state)));
                goal = arrival.into_iter().chain(goal).min();
                goal.is_some_and(|(nearest, ..)| nearest < distance)
            });
            let history = next.queue.history.as_deref().unwrap_or_default();
            return Ok(route_in(history, space, goal.map(|(.., index)| space.state_at(index))));
        }
        let (mut came_from, mut goal) = (zeroed::<u32>(space.state_count())?, None);
        self.visit_each(next, &mut |state, parent, _| {
            came_from[space.index(state)] = parent.map_or(0, |parent| parent as u32 + 1);
            goal = is_goal(state).then_some(state);
            goal.is_some()
        });
        let parent = |state: State| (came_from[space.index(state)] as usize).checked_sub(1);
        Ok(route_back_from(goal, |state| parent(state).map(|index| space.state_at(index))))
    }

    /// Runs the search, and shows `should_stop` each state, its parent's index and its distance.
    fn visit_each(
        &self,
        next: &mut Next,
        should_stop: &mut dyn FnMut(State, Option<usize>, usize) -> bool,
    ) {
        next.queue.keeps_parents = true;
        self.run(next, 0, &mut |states, queue| {
            states.iter().zip(queue.parents_of_level()).any(|(&state, &parent)| {
                let is_start = parent == queue.space.index(state);
                should_stop(state, (!is_start).then_some(parent), queue.distance)
            })
        });
    }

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
            let mut next = self.next_in(whole, false)?;
            next.queue.keep_history();
            self.run_from_each_start(&mut next);
            return self.trace_groups(&next);
        }
        let is_end = |state: State| is_goal(state) && end.map_or(true, |end| end == state.cell());
        let is_small_budget = self.is_budget && whole.state_count() <= FEW_STATES;
        let is_vast = self.is_budget && whole.layers > 2 && !is_small_budget;

        let (mut space, mut route) = (whole, None);
        if !(wants_map && !is_vast || is_small_budget) {
            let found = match self.has_goal() {
                true => self.route_to(&mut self.next_in(whole, self.is_budget)?, &is_end)?,
                false => Vec::new(),
            };
            if !wants_map {
                let no_map = Tree::over(Space { layers: 0, ..whole })?;
                return self.labelled(no_map, unit.unwrap_or(Unit::Moves), found);
            }
            space.layers = found.last().map_or(0, |state| state.layer() + 1).max(2);
            route = Some(found);
        }
        let (mut tree, mut next, mut goal) =
            (Tree::over(space)?, self.next_in(space, false)?, None);
        self.visit_each(&mut next, &mut |state, parent, distance| {
            tree.add(state, parent.map(|index| space.state_at(index)), distance);
            goal = goal.or(is_end(state).then_some(state));
            false
        });
        let route = route.unwrap_or_else(|| route_back_from(goal, |state| tree.parent(state)));
        let mut trace = self.labelled(tree, unit.unwrap_or(unit_of(&next)), route)?;
        for cell in whole.size.cells().filter(|_| self.goal_rule.is_some()) {
            trace.marks[cell].goal |= (0..space.layers).any(|at| is_goal(State::new(cell, at)));
        }
        Ok(trace)
    }

    /// Numbers each visit in `next`'s history by its group. A new group begins at each start.
    pub(super) fn trace_groups(&self, next: &Next) -> Result<Trace, LimitError> {
        let (mut tree, mut starts) = (Tree::over(self.space)?, 0);
        for visit in next.queue.history.iter().flatten() {
            starts += usize::from(visit.parent == visit.state);
            tree.add(self.space.state_at(visit.state), None, starts - 1);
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
        Ok(match &self.titles.layers {
            Some(title) => trace.with_titles(title),
            None => trace,
        })
    }

    fn has_goal(&self) -> bool {
        !self.goals.is_empty() || self.goal_rule.is_some()
    }
}

impl Trace {
    /// Runs `search` to its end, past any goal. Takes 8 bytes a state and 4 a cell.
    pub fn of(search: &Search, unit: Unit) -> Result<Self, LimitError> {
        search.trace_in_full(Some(unit), None, true)
    }
}

pub(super) fn unit_of(finished: &Next) -> Unit {
    if finished.queue.has_costs { Unit::Cost } else { Unit::Moves }
}

fn route_back_from(
    goal: Option<State>,
    mut parent: impl FnMut(State) -> Option<State>,
) -> Vec<State> {
    let mut route: Vec<State> = std::iter::successors(goal, |&state| parent(state)).collect();
    route.reverse();
    route
}

/// A parent is visited before its child, so one pass backwards meets the whole route.
pub(super) fn route_in(history: &[Visit], space: Space, goal: Option<State>) -> Vec<State> {
    let mut earlier = history.iter().rev();
    route_back_from(goal, |state| {
        let visit = earlier.find(|visit| visit.state == space.index(state))?;
        (visit.parent != visit.state).then(|| space.state_at(visit.parent))
    })
}
