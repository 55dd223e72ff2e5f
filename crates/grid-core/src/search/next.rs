//! The queue of a search, kept as two levels: the present distance and the one after.

use super::{Space, State};
use crate::bits::Bits;
use crate::{Cell, Distance, LimitError, Step};

/// Takes the moves that a [`Search`](crate::Search)'s closure offers. States seen before are dropped.
///
/// Offering a state outside the search's grid or layers is a bug in the closure, and panics.
#[derive(Debug)]
pub struct Next {
    space: Space,
    seen: Bits,
    /// The position in `level` of the state that moves are offered from.
    pub(super) here: usize,
    /// The moves to the states of `following`.
    pub(super) moves: usize,
    pub(super) level: Vec<State>,
    pub(super) following: Vec<State>,
    /// A free move may overtake a paid one to the same state. So once there has been one, paid
    /// moves are marked as seen only when their level begins.
    has_free_moves: bool,
}

impl Next {
    pub(super) fn over(space: Space) -> Result<Self, LimitError> {
        let seen = Bits::zeros(space.state_count())?;
        Ok(Self {
            space,
            seen,
            here: 0,
            moves: 0,
            level: Vec::new(),
            following: Vec::new(),
            has_free_moves: false,
        })
    }

    /// The distance at which a [`step`](Self::step) would arrive, for moves that depend on the time.
    #[inline]
    pub fn distance(&self) -> Distance {
        Distance::of_moves(self.moves)
    }

    /// Offers each cell of the grid that is one of `steps` away and passes `is_open`, in this layer.
    #[inline(always)]
    pub fn step_where<const N: usize>(&mut self, steps: [Step; N], is_open: impl Fn(Cell) -> bool) {
        let layer = self.level[self.here].layer();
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
        let (space, cell) = (self.space, self.level[self.here].cell());
        let from = (cell, space.size.index_inside(cell) * space.layers);
        // Written out, each step is a constant with a branch of its own, which halves the time.
        self.try_step(space, from, steps.first(), &layer_of);
        self.try_step(space, from, steps.get(1), &layer_of);
        self.try_step(space, from, steps.get(2), &layer_of);
        self.try_step(space, from, steps.get(3), &layer_of);
        for step in steps.iter().skip(4) {
            self.try_step(space, from, Some(step), &layer_of);
        }
    }

    /// `origin` is the index of `from` in layer 0.
    #[inline(always)]
    #[track_caller]
    fn try_step(
        &mut self,
        space: Space,
        (from, origin): (Cell, usize),
        step: Option<&Step>,
        layer_of: &impl Fn(Cell) -> Option<usize>,
    ) {
        let Some(&step) = step.filter(|step| step.fits(from, space.size)) else { return };
        let to = from.after(step);
        if let Some(layer) = layer_of(to) {
            let base = origin.wrapping_add_signed(step.offset(space.size) * space.layers as isize);
            self.queue(to, layer, base + space.checked(layer));
        }
    }

    /// Offers any state, or a bare cell, as one move away.
    #[inline]
    #[track_caller]
    pub fn step(&mut self, to: impl Into<State>) {
        let to = to.into();
        self.queue(to.cell(), to.layer(), self.space.index(to));
    }

    /// `index` is the state's, so its layer has been checked.
    #[inline(always)]
    fn queue(&mut self, cell: Cell, layer: usize, index: usize) {
        if !self.seen.get(index) {
            if !self.has_free_moves {
                self.seen.set(index);
            }
            self.following.push(State { cell, layer: layer as u32 });
        }
    }

    /// Offers a state, or a bare cell, that costs nothing to reach. This makes it a 0-1 search.
    #[track_caller]
    pub fn free_step(&mut self, to: impl Into<State>) {
        if !std::mem::replace(&mut self.has_free_moves, true) {
            for &state in &self.following {
                self.seen.unset(self.space.index(state));
            }
        }
        let to = to.into();
        if self.seen.insert(self.space.index(to)) {
            self.level.push(to);
        }
    }

    /// Moves on by one distance, and tells whether any state lies there.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        self.moves += 1;
        self.level.clear();
        std::mem::swap(&mut self.level, &mut self.following);
        if self.has_free_moves {
            let (seen, space) = (&mut self.seen, self.space);
            self.level.retain(|&state| seen.insert(space.index(state)));
        }
        !self.level.is_empty()
    }
}
