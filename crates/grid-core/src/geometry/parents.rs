//! Which state led to which, for the questions that need a route.

use super::keys::{Key, Keys};
use super::state::State;

/// A start is its own parent, and so is every state of a search that keeps none.
#[derive(Debug)]
pub(crate) struct Parents {
    pub keys: Keys,
    /// An entry for every key, or none at all.
    pub table: Vec<u32>,
    /// Where there are too many keys for a table, each state and its parent as they were reached.
    pub log: Option<Vec<(Key, Key)>>,
}

impl Parents {
    pub fn none(keys: Keys) -> Self {
        Self { keys, table: Vec::new(), log: None }
    }

    /// The route from a start to `goal`. It is empty if there is no goal.
    pub fn route_to(&self, goal: Option<State>) -> Vec<State> {
        let keys = || {
            // A parent is reached before its child, so one pass backwards meets the whole route.
            let mut earlier = self.log.iter().flatten().rev();
            std::iter::successors(goal.map(|goal| self.keys.key(goal)), move |&key| {
                let in_table = self.table.get(key).map(|&parent| parent as Key);
                let in_log = || earlier.find(|entry| entry.0 == key).map(|entry| entry.1);
                in_table.or_else(in_log).filter(|&parent| parent != key)
            })
        };
        // To count first is quicker than to let a long route grow.
        let mut route = goal.map_or(Vec::new(), |goal| vec![goal; keys().count()]);
        route.iter_mut().rev().zip(keys()).for_each(|(state, key)| *state = self.keys.state(key));
        route
    }
}

#[cfg(not(bundled))]
impl Parents {
    /// A copy that has a table, at least for the states of `space`.
    pub fn tabulated(&self, space: super::state::Space) -> Result<Self, crate::memory::LimitError> {
        let Some(log) = &self.log else {
            return Ok(Self { table: self.table.clone(), ..Self::none(self.keys) });
        };
        let mut table = crate::memory::zeroed(self.keys.count(space))?;
        for &(key, parent) in log {
            table.get_mut(key).into_iter().for_each(|entry| *entry = parent as u32);
        }
        Ok(Self { table, ..Self::none(self.keys) })
    }

    /// By the table, the state that led to `state`, unless it is a start. It must have been reached.
    pub fn of(&self, state: State) -> Option<State> {
        let parent = self.table.get(self.keys.key(state)).map(|&parent| parent as Key);
        parent.map(|parent| self.keys.state(parent)).filter(|&parent| parent != state)
    }
}
