//! What a search's closure offers its moves to.

use crate::fast::each_step;
use crate::fast::state_queue::Levels;
use crate::geometry::{Cell, Destination, Distance, Key, Space, State, Step, Steps};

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
pub struct Next<'a> {
    pub(super) queue: Levels<'a>,
    /// The states that the closure may offer, and the layers of those that this run keeps.
    pub(super) space: Space,
    pub(super) kept_layers: usize,
    /// The state that moves are offered from, and its key.
    pub(super) here: State,
    pub(super) key: Key,
}

impl Next<'_> {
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
        mut is_open: impl FnMut(Cell) -> bool,
    ) {
        each_step(
            steps,
            #[inline(always)]
            |step| {
                let key = self.queue.keys.after(self.key, step);
                if self.queue.is_unseen(key) && self.cell_after(step).is_some_and(&mut is_open) {
                    self.queue.enter(key, self.key);
                }
            },
        );
    }

    /// Offers each cell of the grid that is one of `steps` away, in the layer that `layer_of` gives
    /// for it, if it gives one.
    #[inline(always)]
    #[track_caller]
    pub fn step_into<const N: usize>(
        &mut self,
        steps: impl Steps<N>,
        mut layer_of: impl FnMut(Cell) -> Option<usize>,
    ) {
        let (space, here) = (self.space, self.here.cell());
        // With one layer, the mark can be read before the closure is asked.
        if space.layers == 1 {
            return self.step_where(steps, |cell| {
                layer_of(cell).map(|it| space.check_layer(it)).is_some()
            });
        }
        each_step(
            steps,
            #[inline(always)]
            |step| {
                let cell = space.size.allows(here, step).then(|| here.after(step));
                if let Some(layer) = cell.and_then(&mut layer_of) {
                    self.offer_in_layer(self.queue.keys.after(self.key, step), layer, 1);
                }
            },
        );
    }

    /// Offers each cell of the grid that is one of `steps` away, at the cost that `cost_of` gives
    /// for it, if it gives one. Costs are as for [`jump`](Self::jump).
    #[inline(always)]
    #[track_caller]
    pub fn step_costing<const N: usize>(
        &mut self,
        steps: impl Steps<N>,
        mut cost_of: impl FnMut(Cell) -> Option<usize>,
    ) {
        *self.queue.has_costs = true;
        each_step(
            steps,
            #[inline(always)]
            |step| {
                let key = self.queue.keys.after(self.key, step);
                if !self.queue.is_unsettled(key) {
                    return;
                }
                if let Some(cost) = self.cell_after(step).and_then(&mut cost_of) {
                    self.queue.offer(key, self.key, cost);
                }
            },
        );
    }

    /// Offers any cell or state, at a cost of 0, 1 or more. The search takes time linear in its
    /// greatest distance too, so costs should be small.
    ///
    /// # Panics
    /// If `cost` is over a million.
    #[inline(always)]
    #[track_caller]
    pub fn jump(&mut self, to: impl Destination, cost: usize) {
        let state = to.reached_from(self.here);
        self.space.size.check(state.cell());
        self.offer_in_layer(self.queue.keys.key(state.cell().into()), state.layer(), cost);
    }

    /// The callers read a step's mark first, since most steps end there. A step over the edge reads
    /// some other state's mark, and is dropped here whatever that was.
    #[inline(always)]
    fn cell_after(&self, step: Step) -> Option<Cell> {
        // Without this, the compiler joins the two tests, and checks the bounds of every step.
        std::hint::black_box(());
        self.space.size.allows(self.here.cell(), step).then(|| self.here.cell().after(step))
    }

    #[inline(always)]
    #[track_caller]
    fn offer_in_layer(&mut self, key: Key, layer: usize, cost: usize) {
        if layer < self.kept_layers {
            return self.queue.offer(self.queue.keys.in_layer(key, layer), self.key, cost);
        }
        self.space.check_layer(layer);
    }
}
