//! What a search remembers of the states that it has been in.

use crate::bits::Bits;
use crate::geometry::{Space, State};
use crate::memory::{LimitError, zeroed};

/// One of the two tables is empty.
#[derive(Debug)]
pub(super) struct Seen {
    space: Space,
    /// A bit for each state.
    pub bits: Bits,
    /// For each cell, the number of layers from the lowest that it was reached in to the last.
    budgets: Vec<u32>,
}

impl Seen {
    /// With `is_budget`, a state counts as seen once its cell has been in the same or a lower layer.
    pub fn nothing(space: Space, is_budget: bool) -> Result<Self, LimitError> {
        let (states, cells) =
            if is_budget { (0, space.size.cell_count()) } else { (space.state_count(), 0) };
        Ok(Self { space, bits: Bits::zeros(states)?, budgets: zeroed(cells)? })
    }

    #[inline(always)]
    pub fn is_budget(&self) -> bool {
        !self.budgets.is_empty()
    }

    /// Tells whether `state` had not been seen.
    #[inline(always)]
    #[track_caller]
    pub fn mark(&mut self, state: State) -> bool {
        if !self.is_budget() {
            return self.bits.insert(self.space.index(state));
        }
        let best = &mut self.budgets[self.space.size.index(state.cell())];
        let left = (self.space.layers - self.space.checked(state.layer())) as u32;
        left > std::mem::replace(best, left.max(*best))
    }

    pub fn unmark(&mut self, state: State) {
        match self.is_budget() {
            true => self.budgets[self.space.size.index(state.cell())] = 0,
            false => self.bits.unset(self.space.index(state)),
        }
    }

    /// Whether no arrival at this cell has spent less of the budget.
    #[inline]
    pub fn has_spent_least(&self, state: State) -> bool {
        let best = self.budgets[self.space.size.index_inside(state.cell())];
        best as usize + state.layer() == self.space.layers
    }
}
