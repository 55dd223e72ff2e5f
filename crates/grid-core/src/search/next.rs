//! The queue of a search, kept as two levels: the present distance and the one after.

use super::{Space, State};
use crate::bits::Bits;
use crate::{Distance, LimitError};

/// Takes the moves that a [`Search`](crate::Search)'s closure offers. States seen before are dropped.
///
/// Offering a state outside the search's grid or layers is a bug in the closure, and panics.
#[derive(Debug)]
pub struct Next {
    space: Space,
    seen: Bits,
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

    /// Offers a state, or a bare cell, that is one move away.
    #[inline(always)]
    #[track_caller]
    pub fn step(&mut self, to: impl Into<State>) {
        let to = to.into();
        let index = self.space.index(to);
        if !self.seen.get(index) {
            if !self.has_free_moves {
                self.seen.insert(index);
            }
            self.following.push(to);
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
