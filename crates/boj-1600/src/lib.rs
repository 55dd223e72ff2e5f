//! Baekjoon 1600: the fewest moves from corner to corner, at most K of them knight's jumps.
//!
//! A later arrival at a cell matters only if it has more jumps left, so as in 14442, one number a
//! cell is enough.
//!
//! A state is a cell and the number of jumps made. A move goes to an open cell, either by a step,
//! which keeps that number, or by a knight's jump, which adds one. Every move costs 1.

use grid_core::{Answer, Distance, Input, InputError, Size, Wall};

/// Prints -1 if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let jumps = input.number("K", 0..=30)?;
    let cols = input.side("W", 1..=200)?;
    let rows = input.side("H", 1..=200)?;
    let maze = input.maze(Size::new(rows, cols), Wall::One)?;

    Ok(Answer::or(maze.distance_jumping(jumps)?.map(Distance::moves), -1))
}
