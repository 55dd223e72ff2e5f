//! Which state led to which, for the questions that need a route.

use super::keys::{Key, Keys};
use super::state::State;
use crate::hasher::QuickMap;

/// A start is its own parent, and so is every state of a search that keeps none.
#[derive(Clone, Debug)]
pub(crate) struct Parents {
    pub keys: Keys,
    /// An entry for every key, or none at all.
    pub table: Vec<u32>,
    /// Serves where there are too many keys for a table.
    pub map: Option<QuickMap<Key, Key>>,
}

impl Parents {
    pub fn none(keys: Keys) -> Self {
        Self { keys, table: Vec::new(), map: None }
    }

    /// The state that `state` was reached from, unless it is a start. It must have been reached.
    #[inline]
    pub fn of(&self, state: State) -> Option<State> {
        let key = self.keys.key(state);
        Some(self.of_key(key)).filter(|&parent| parent != key).map(|key| self.keys.state(key))
    }

    /// The route from a start to `goal`. It is empty if there is no goal.
    pub fn route_to(&self, goal: Option<State>) -> Vec<State> {
        let back = |&key: &Key| Some(self.of_key(key)).filter(|&parent| parent != key);
        let keys = || std::iter::successors(goal.map(|goal| self.keys.key(goal)), back);
        // To count first is quicker than to let a long route grow.
        let mut route = goal.map_or(Vec::new(), |goal| vec![goal; keys().count()]);
        route.iter_mut().rev().zip(keys()).for_each(|(state, key)| *state = self.keys.state(key));
        route
    }

    #[inline]
    fn of_key(&self, key: Key) -> Key {
        match &self.map {
            Some(map) => map[&key],
            None => self.table.get(key).map_or(key, |&parent| parent as Key),
        }
    }
}
