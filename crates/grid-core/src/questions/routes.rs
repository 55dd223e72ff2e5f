//! Shortest routes, found by remembering which state led to which.

use super::next::{Next, Visit};
use super::search::{EVERY_STATE, Search};
use crate::geometry::{Space, State};
use crate::memory::{LimitError, zeroed};

impl Search<'_> {
    /// A shortest route from a start to a goal, both included. It is always the same one, but which
    /// may change between releases. Takes 5 bytes a state, or with a budget, 24 for each reached.
    pub fn route(&self) -> Result<Option<Vec<State>>, LimitError> {
        let mut next = self.next(self.is_budget)?;
        let route = self.route_to(&mut next, self.goal_test()?.1)?;
        when_drawing!(self.draw(&next, route.last().copied()));
        Ok(Some(route).filter(|route| !route.is_empty()))
    }

    /// The route is empty if there is none.
    pub(super) fn route_to(
        &self,
        next: &mut Next,
        is_goal: impl Fn(State) -> bool,
    ) -> Result<Vec<State>, LimitError> {
        let (space, mut goal) = (self.space, None::<State>);
        if self.is_budget {
            // A budget may have too many layers for a table, so the visits are listed instead.
            next.keep_history();
            self.run(next, EVERY_STATE, &mut |offer, queue| {
                if is_goal(offer.state) {
                    let goals = goal.into_iter().chain([offer.state]);
                    goal = goals.min_by_key(|goal| (goal.layer(), goal.cell()));
                    queue.end_with_this_level();
                }
                false
            });
            return Ok(route_in(next.history.as_deref().unwrap_or_default(), space, goal));
        }
        let mut came_from = zeroed::<u32>(space.state_count())?;
        self.run(next, EVERY_STATE, &mut |offer, _| {
            came_from[offer.index] = offer.parent as u32;
            goal = is_goal(offer.state).then_some(offer.state);
            goal.is_some()
        });
        let mut index = goal.map_or(0, |goal| space.index(goal));
        Ok(route_back_from(goal, |_| {
            let parent = came_from[index] as usize;
            (parent != std::mem::replace(&mut index, parent)).then(|| space.state_at(parent))
        }))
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
