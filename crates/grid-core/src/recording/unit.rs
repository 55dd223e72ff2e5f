//! What a drawing counts. A question keeps this even in a bundle, where nothing is drawn.

/// What the numbers of a drawing count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Moves: a start holds 0.
    Moves,
    /// Moves, where the question is only which cells are reached.
    Reach,
    /// Days, each of which is one move of a wave.
    Days,
    /// Cells: a start holds 1.
    Cells,
    /// What the moves cost, in a search where some cost more than others.
    Cost,
    /// Connected groups. The first one found holds 1.
    Groups,
}
