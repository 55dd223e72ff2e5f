//! Shortest routes, found by remembering which state led to which.

use super::{Distances, Search, Space, State};
use crate::LimitError;
use crate::memory::zeroed;

/// A distance map, with a shortest route to each of its states.
#[derive(Debug)]
pub(crate) struct Tree {
    pub distances: Distances,
    /// One more than the index of the state that led here; 0 at a start. Groups have none.
    came_from: Vec<u32>,
    /// The first goal that the search met.
    pub goal: Option<State>,
    pub has_costs: bool,
}

impl Tree {
    pub fn without_routes(distances: Distances) -> Self {
        Self { distances, came_from: Vec::new(), goal: None, has_costs: false }
    }

    pub fn parent(&self, state: State) -> Option<State> {
        let space = self.distances.space;
        self.distances.in_layer(state)?;
        let parent = (*self.came_from.get(space.index(state))? as usize).checked_sub(1)?;
        Some(space.state_at(parent))
    }

    pub fn route(&self) -> Vec<State> {
        forwards(std::iter::successors(self.goal, |&state| self.parent(state)))
    }
}

fn forwards(backwards: impl Iterator<Item = State>) -> Vec<State> {
    let mut route: Vec<State> = backwards.collect();
    route.reverse();
    route
}

impl Search<'_> {
    /// A shortest route from a start to a goal, both included. It is always the same one, but which
    /// may change between releases. Takes 4 bytes a state, or with a budget, 16 for each reached.
    pub fn route(&self) -> Result<Option<Vec<State>>, LimitError> {
        #[cfg(not(bundled))]
        self.draw(None);
        let route = self.route_to(&self.goal_test()?.1)?;
        Ok(Some(route).filter(|route| !route.is_empty()))
    }

    /// Empty if there is none.
    pub(crate) fn route_to(
        &self,
        is_goal: &dyn Fn(State) -> bool,
    ) -> Result<Vec<State>, LimitError> {
        let (space, mut goal) = (self.space, None);
        if self.is_budget {
            return self.thriftiest_route(is_goal);
        }
        let mut came_from = zeroed::<u32>(space.state_count())?;
        self.descend(space, false, &mut |state, parent, _| {
            came_from[space.index(state)] = parent.map_or(0, |parent| parent as u32 + 1);
            goal = goal.or(is_goal(state).then_some(state));
            goal.is_some()
        })?;
        let parent = |&state: &State| (came_from[space.index(state)] as usize).checked_sub(1);
        let back = |state: &State| parent(state).map(|index| space.state_at(index));
        Ok(forwards(std::iter::successors(goal, back)))
    }

    /// A budget may have too many layers for a table, so the states reached are listed instead.
    fn thriftiest_route(&self, is_goal: &dyn Fn(State) -> bool) -> Result<Vec<State>, LimitError> {
        let (space, mut steps, mut best) = (self.space, Vec::new(), None);
        self.descend(space, true, &mut |state, parent, distance| {
            steps.push((space.index(state), parent.unwrap_or(usize::MAX)));
            let goal = is_goal(state).then(|| (distance, state.layer(), space.index(state)));
            best = goal.into_iter().chain(best).min();
            best.is_some_and(|(nearest, ..)| nearest < distance)
        })?;
        // A parent is listed before its child, so one pass backwards meets the whole route.
        let mut wanted = best.map_or(usize::MAX, |(.., index)| index);
        let is_wanted = |&(index, parent): &(usize, usize)| {
            let is_wanted = index == wanted;
            wanted = if is_wanted { parent } else { wanted };
            is_wanted
        };
        Ok(forwards(
            steps.into_iter().rev().filter(is_wanted).map(|(index, _)| space.state_at(index)),
        ))
    }

    /// Runs the search to its end, in its first `layers` alone if it has a budget.
    pub(crate) fn tree(
        &self,
        layers: usize,
        is_goal: &dyn Fn(State) -> bool,
    ) -> Result<Tree, LimitError> {
        let space = Space { layers, ..self.space };
        let (mut distances, mut goal) = (Distances::unreached(space)?, None);
        let mut came_from = zeroed::<u32>(space.state_count())?;
        let has_costs = self.descend(space, false, &mut |state, parent, distance| {
            distances.record(state, distance);
            came_from[space.index(state)] = parent.map_or(0, |parent| parent as u32 + 1);
            goal = goal.or(is_goal(state).then_some(state));
            false
        })?;
        Ok(Tree { distances, came_from, goal, has_costs })
    }

    /// A map that holds each state's group in place of its distance.
    pub(crate) fn group_map(&self) -> Result<Distances, LimitError> {
        let mut groups = Distances::unreached(self.space)?;
        self.each_group(|state, group| groups.record(state, group))?;
        Ok(groups)
    }

    /// Shows `should_stop` each state of `space`, the index of its parent and its distance. Returns
    /// whether any move had a cost.
    fn descend(
        &self,
        space: Space,
        is_budget: bool,
        should_stop: &mut dyn FnMut(State, Option<usize>, usize) -> bool,
    ) -> Result<bool, LimitError> {
        let mut next = self.next_in(space, is_budget)?;
        next.queue.remember_parents(self.space.layers);
        self.run(&mut next, 0, &mut |states, queue| {
            states.iter().zip(&queue.parents).any(|(&state, &parent)| {
                let is_start = parent == space.index(state);
                should_stop(state, (!is_start).then_some(parent), queue.distance)
            })
        });
        Ok(next.queue.has_costs)
    }
}
