//! What a search's closure offers its moves to.

use super::State;
use super::queue::Queue;
use crate::{Cell, Distance, Step};

/// Takes the moves that a [`Search`](crate::Search)'s closure offers. States seen before are dropped.
///
/// Offering a state outside the search's grid or layers is a bug in the closure, and panics.
#[derive(Debug)]
pub struct Next {
    pub(super) queue: Queue,
    /// The state that moves are offered from.
    pub(super) here: State,
}

impl Next {
    /// The distance at which a [`step`](Self::step) would arrive, for moves that depend on the time.
    #[inline]
    pub fn distance(&self) -> Distance {
        Distance::of_moves(self.queue.distance + 1)
    }

    /// Offers each cell of the grid that is one of `steps` away and passes `is_open`, in this layer.
    #[inline(always)]
    pub fn step_where<const N: usize>(&mut self, steps: [Step; N], is_open: impl Fn(Cell) -> bool) {
        let layer = self.here.layer();
        self.step_into(steps, |cell| is_open(cell).then_some(layer));
    }

    /// Offers each cell of the grid that is one of `steps` away, in the layer that `layer_of` gives
    /// for it, if it gives one.
    #[inline(always)]
    #[track_caller]
    pub fn step_into<const N: usize>(
        &mut self,
        steps: [Step; N],
        layer_of: impl Fn(Cell) -> Option<usize>,
    ) {
        self.queue.offer_steps(self.here, steps, layer_of);
    }

    /// Offers each cell of the grid that is one of `steps` away, in this layer, at the cost that
    /// `cost_of` gives for it, if it gives one. Costs are as for [`pay`](Self::pay).
    #[inline(always)]
    #[track_caller]
    pub fn step_costing<const N: usize>(
        &mut self,
        steps: [Step; N],
        cost_of: impl Fn(Cell) -> Option<usize>,
    ) {
        self.queue.offer_steps_costing(self.here, steps, cost_of);
    }

    /// Offers any cell as one move away, in this layer.
    #[inline]
    #[track_caller]
    pub fn step_to(&mut self, cell: Cell) {
        self.step(State { cell, ..self.here });
    }

    /// Offers any state as one move away.
    ///
    /// A bare cell is that cell in **layer 0**, which forgets the keys or the budget of a layered
    /// search. [`step_to`](Self::step_to) keeps the layer.
    #[inline]
    #[track_caller]
    pub fn step(&mut self, to: impl Into<State>) {
        self.queue.offer(self.queue.space.index_inside(self.here), to.into());
    }

    /// Offers a state that costs nothing to reach. A bare cell is in layer 0.
    #[track_caller]
    pub fn free_step(&mut self, to: impl Into<State>) {
        self.pay(to.into(), 0);
    }

    /// Offers a state that `cost` is paid to reach. The search then takes time linear in its
    /// greatest distance too, so costs should be small.
    ///
    /// # Panics
    /// If `cost` is over a million.
    #[inline(always)]
    #[track_caller]
    pub fn pay(&mut self, to: State, cost: usize) {
        self.queue.has_costs = true;
        self.queue.offer_costing(self.queue.space.index_inside(self.here), to, cost);
    }
}
