//! What a search remembers where a byte for each state would be too much.

use super::state_queue::Offer;
use crate::bits::Bits;
use crate::geometry::{Space, State};
use crate::memory::{LimitError, zeroed};

#[derive(Debug)]
pub(super) enum Seen {
    /// A bit for each state.
    States(Space, Bits),
    /// For each cell, the number of layers from the lowest that it was reached in to the last.
    /// A state counts as seen once its cell has been in the same or a lower layer.
    Budgets(Space, Vec<u32>),
}

impl Seen {
    pub fn nothing(space: Space, is_budget: bool) -> Result<Self, LimitError> {
        Ok(match is_budget {
            true => Self::Budgets(space, zeroed(space.size.cell_count())?),
            false => Self::States(space, Bits::zeros(space.state_count())?),
        })
    }

    /// Tells whether `state` had not been seen.
    #[inline]
    pub fn mark(&mut self, state: State) -> bool {
        match self {
            Self::States(space, bits) => bits.insert(space.index_inside(state)),
            Self::Budgets(space, budgets) => {
                let best = &mut budgets[space.size.index_inside(state.cell())];
                let left = (space.layers - state.layer()) as u32;
                left > std::mem::replace(best, left.max(*best))
            }
        }
    }

    /// Of a budget's arrivals at one cell, only the one that has spent least is kept.
    pub fn keep_new(&mut self, level: &mut Vec<Offer>) {
        level.retain(|offer| self.mark(offer.state));
        if let Self::Budgets(space, budgets) = self {
            level.retain(|Offer { state, .. }| {
                let best = budgets[space.size.index_inside(state.cell())];
                best as usize + state.layer() == space.layers
            });
        }
    }
}
