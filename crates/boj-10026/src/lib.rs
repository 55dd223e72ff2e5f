//! Baekjoon 10026: the areas of one colour in a picture, as two viewers see them.
//!
//! A search from one cell finds exactly its area. The second viewer needs no other search, only
//! another idea of which colours are the same.
//!
//! A state is a cell. A move goes to a cell that shares a side and looks the same colour. Moves
//! cost nothing here, since only the searches are counted.

use grid_core::{Answer, Input, InputError, Legend, Neighbours, Size};

/// Prints both counts on one line.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let side = input.side("N", 1..=100)?;
    let picture = input.grid(Size::new(side, side), Legend::new("RGB"))?;

    let apart = picture.groups_by(Neighbours::Four, |colour| colour)?.titled("three colours");
    let alike =
        picture.groups_by(Neighbours::Four, |colour| colour == b'B')?.titled("red as green");
    Ok(Answer::spaced([apart.sizes()?.len(), alike.sizes()?.len()]))
}
