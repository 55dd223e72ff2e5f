//! The length of a route, which statements count in two ways.

/// The length of a shortest route. Statements count either its moves or its cells, so the caller
/// has to say which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Distance(usize);

impl Distance {
    pub(crate) fn of_moves(moves: usize) -> Self {
        Self(moves)
    }

    /// The number of moves, free ones not counted: 0 when the start is the goal.
    pub fn moves(self) -> usize {
        self.0
    }

    /// One more than [`moves`](Self::moves): the cells of the route, both ends included.
    pub fn cells(self) -> usize {
        self.0 + 1
    }
}
