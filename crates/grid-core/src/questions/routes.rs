//! Shortest routes, found by remembering which state led to which.

use super::next::Next;
use super::search::Search;
use crate::fast::state_queue::Visit;
use crate::geometry::{Space, State};
use crate::memory::{LimitError, zeroed};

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
    pub(super) fn route_to(
        &self,
        next: &mut Next,
        is_goal: GoalTest,
    ) -> Result<Vec<State>, LimitError> {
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
    pub(super) fn visit_each(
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
}

pub(super) fn route_back_from(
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
