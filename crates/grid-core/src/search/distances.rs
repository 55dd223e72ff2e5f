//! The questions that need more than a bit a state: whole distance maps, and routes.

use super::{Next, Search, Space, State, WHOLE_LEVELS};
use crate::memory::zeroed;
use crate::{Cell, Distance, LimitError};

/// The distance of everything that a [`Search`] reaches.
#[derive(Clone, Debug)]
pub struct Distances {
    space: Space,
    /// Counted in cells, which leaves 0 for "not reached".
    table: Vec<u32>,
}

impl Distances {
    fn unreached(space: Space) -> Result<Self, LimitError> {
        Ok(Self { space, table: zeroed(space.state_count())? })
    }

    /// The memory limit keeps the states, and so the distances, below 2^32.
    fn record(&mut self, state: State, distance: Distance) {
        self.table[self.space.index(state)] = distance.cells() as u32;
    }

    /// The distance of `cell` in the layer where it is nearest; `None` if it is not reached.
    pub fn get(&self, cell: Cell) -> Option<Distance> {
        (0..self.space.layers).filter_map(|layer| self.in_layer(State::new(cell, layer))).min()
    }

    /// The distance of one state; `None` if it is not reached.
    pub fn in_layer(&self, state: State) -> Option<Distance> {
        if !self.space.size.contains(state.cell()) || state.layer() >= self.space.layers {
            return None;
        }
        (self.table[self.space.index(state)] as usize).checked_sub(1).map(Distance::of_moves)
    }
}

/// A distance map, with a shortest route through it that is empty if there is none.
#[derive(Debug)]
pub(crate) struct Tree {
    pub distances: Distances,
    pub route: Vec<State>,
}

impl Search<'_> {
    /// The distance of every state from the nearest start; goals play no part. Takes 4 bytes a state.
    pub fn distances(&self) -> Result<Distances, LimitError> {
        let mut distances = Distances::unreached(self.space)?;
        self.spread(
            &self.starts,
            &mut Next::over(self.space)?,
            WHOLE_LEVELS,
            |states, distance, _, _| {
                states.iter().for_each(|&state| distances.record(state, distance));
                false
            },
        );
        Ok(distances)
    }

    /// A shortest route from a start to a goal, both included. It is always the same one, but which
    /// may change between releases. Takes 4 bytes a state.
    pub fn route(&self) -> Result<Option<Vec<State>>, LimitError> {
        self.find_route(|_, _| true)
    }

    pub(crate) fn tree(&self) -> Result<Tree, LimitError> {
        let mut distances = Distances::unreached(self.space)?;
        let route = self.find_route(|state, distance| {
            distances.record(state, distance);
            false
        })?;
        Ok(Tree { distances, route: route.unwrap_or_default() })
    }

    /// A map that holds each state's group in place of its distance.
    pub(crate) fn groups(&self) -> Result<Tree, LimitError> {
        let mut distances = Distances::unreached(self.space)?;
        self.each_group(|state, group| distances.record(state, Distance::of_moves(group)))?;
        Ok(Tree { distances, route: Vec::new() })
    }

    /// `may_stop` sees every state, and says whether the search can end once it has met a goal.
    fn find_route(
        &self,
        mut may_stop: impl FnMut(State, Distance) -> bool,
    ) -> Result<Option<Vec<State>>, LimitError> {
        let (space, is_goal) = (self.space, self.goal_test()?);
        // One more than the index of the state that led here; 0 at a start.
        let mut came_from = zeroed::<u32>(space.state_count())?;
        let mut goal = None;
        self.spread(&self.starts, &mut Next::over(space)?, 1, |states, distance, free, paid| {
            let state = states[0];
            let parent = space.index(state) as u32 + 1;
            // Of two offers, the later is made from this same level, or is free and so better.
            free.iter().chain(paid).for_each(|&child| came_from[space.index(child)] = parent);
            goal = goal.or(is_goal(state).then_some(state));
            may_stop(state, distance) && goal.is_some()
        });
        let parent = |&state: &State| (came_from[space.index(state)] as usize).checked_sub(1);
        let back = |state: &State| parent(state).map(|index| space.state_at(index));
        let mut route: Vec<State> = std::iter::successors(goal, back).collect();
        route.reverse();
        Ok(goal.map(|_| route))
    }
}
