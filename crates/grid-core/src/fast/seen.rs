//! What a search remembers where a byte for each state would be too much.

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

    #[inline]
    pub fn has(&self, state: State) -> bool {
        match self {
            Self::States(space, bits) => bits.get(space.index_inside(state)),
            Self::Budgets(space, budgets) => {
                budgets[space.size.index_inside(state.cell())] as usize + state.layer()
                    >= space.layers
            }
        }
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

    /// Whether, since `state` was marked, another arrival at its cell has spent less of a budget.
    #[inline]
    pub fn is_beaten(&self, state: State) -> bool {
        let Self::Budgets(space, budgets) = self else { return false };
        budgets[space.size.index_inside(state.cell())] as usize + state.layer() > space.layers
    }
}
