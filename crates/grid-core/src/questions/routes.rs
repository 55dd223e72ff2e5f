//! Shortest routes, found by remembering which state led to which.

use super::search::{Search, Then};
use crate::fast::state_queue::Queue;
use crate::geometry::State;
use crate::memory::LimitError;

impl Search<'_> {
    /// A shortest route from a start to a goal, both included. It is always the same one, but which
    /// may change between releases. Takes a table of 4 bytes a state or, with a budget, 16 bytes
    /// for each state that is reached.
    pub fn route(&self) -> Result<Option<Vec<State>>, LimitError> {
        let mut queue = self.queue(self.is_budget)?;
        let route = self.route_to(&mut queue, |_| true)?;
        when_drawing!(self.draw(&queue, route.last().copied()));
        Ok(Some(route).filter(|route| !route.is_empty()))
    }

    /// The route to the nearest goal that `is_wanted`. It is empty if there is none. With a budget,
    /// it is the one of those that spends least.
    pub(super) fn route_to(
        &self,
        queue: &mut Queue,
        is_wanted: impl Fn(State) -> bool,
    ) -> Result<Vec<State>, LimitError> {
        let ((goals, is_goal), mut found) = (self.goal_test()?, None::<State>);
        queue.keep_parents(self.is_budget)?;
        self.run(queue, goals, &mut |state, _| {
            if !is_goal(state) || !is_wanted(state) {
                return Then::GoOn;
            }
            found = found.into_iter().chain([state]).min_by_key(|goal| (goal.layer(), goal.cell()));
            if self.is_budget { Then::FinishTheLevel } else { Then::Stop }
        });
        Ok(queue.parents.route_to(found))
    }
}
