//! What a search's closure offers its moves to.

use crate::fast::state_queue::{Offer, Queue};
use crate::geometry::{Cell, Destination, Distance, Steps};

/// Takes the moves that a [`Search`](crate::Search)'s closure offers. States seen before are dropped,
/// perhaps without a question about their cell.
///
/// | To move | Call |
/// |---|---|
/// | To the open cells nearby | [`step_where`](Self::step_where) |
/// | To the cells nearby, perhaps into another layer | [`step_into`](Self::step_into) |
/// | To the cells nearby, each at its own cost | [`step_costing`](Self::step_costing) |
/// | Anywhere, at any cost | [`jump`](Self::jump) |
///
/// A move stays in its layer unless it names another. Offering a state outside the search's grid or
/// layers is a bug in the closure, and panics.
#[derive(Debug)]
pub struct Next {
    pub(super) queue: Queue,
    /// The state that moves are offered from.
    pub(super) here: Offer,
    /// Every state that has left the queue, if that was asked for.
    pub(super) history: Option<Vec<Visit>>,
}

/// A state that has left the queue, and the one that offered it. Both are indices in the `Space`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub state: usize,
    pub parent: usize,
    pub distance: usize,
}

impl Next {
    pub(super) fn keep_history(&mut self) {
        self.history = Some(Vec::new());
    }

    /// The distance at which a move that costs 1 would arrive, for moves that depend on the time.
    #[inline]
    pub fn distance(&self) -> Distance {
        Distance::of_moves(self.queue.distance + 1)
    }

    /// Offers each cell of the grid that is one of `steps` away and passes `is_open`.
    #[inline(always)]
    pub fn step_where<const N: usize>(
        &mut self,
        steps: impl Steps<N>,
        is_open: impl FnMut(Cell) -> bool,
    ) {
        let (steps, count) = steps.as_array();
        self.queue.step_where(self.here, &steps[..count], is_open);
    }

    /// Offers each cell of the grid that is one of `steps` away, in the layer that `layer_of` gives
    /// for it, if it gives one.
    #[inline(always)]
    #[track_caller]
    pub fn step_into<const N: usize>(
        &mut self,
        steps: impl Steps<N>,
        layer_of: impl FnMut(Cell) -> Option<usize>,
    ) {
        let (steps, count) = steps.as_array();
        self.queue.step_into(self.here, &steps[..count], layer_of);
    }

    /// Offers each cell of the grid that is one of `steps` away, at the cost that `cost_of` gives
    /// for it, if it gives one. Costs are as for [`jump`](Self::jump).
    #[inline(always)]
    #[track_caller]
    pub fn step_costing<const N: usize>(
        &mut self,
        steps: impl Steps<N>,
        cost_of: impl FnMut(Cell) -> Option<usize>,
    ) {
        let (steps, count) = steps.as_array();
        self.queue.step_costing(self.here, &steps[..count], cost_of);
    }

    /// Offers any cell or state, at a cost of 0, 1 or more. The search takes time linear in its
    /// greatest distance too, so costs should be small.
    ///
    /// # Panics
    /// If `cost` is over a million.
    #[inline(always)]
    #[track_caller]
    pub fn jump(&mut self, to: impl Destination, cost: usize) {
        self.queue.jump(self.here.index, to.reached_from(self.here.state), cost);
    }
}
