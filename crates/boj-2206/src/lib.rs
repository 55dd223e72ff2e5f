//! Baekjoon 2206: the fewest cells through a maze, breaking at most one wall.
//!
//! A late arrival that can still break a wall may beat an early one that cannot, so one visited
//! flag a cell is too few. The search runs over (row, column, walls broken) instead: two copies of
//! the maze, where stepping onto a wall leads from the first into the second.
//!
//! A state is a cell and the number of walls broken, 0 or 1. A move goes to a cell that shares a
//! side, and adds one to that number if the cell is a wall. Every move costs 1, and the answer
//! counts cells, so it is one more than the moves.

use grid_core::{Answer, Input, InputError, Maze, Neighbours, Search, Size, Wall};

const BREAKS: usize = 1;

/// Prints -1 if even a broken wall opens no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let rows = input.side("N", 1..=1000)?;
    let cols = input.side("M", 1..=1000)?;
    let maze = input.maze(Size::new(rows, cols), Wall::One)?;

    Ok(Answer::or(maze.fewest_cells(BREAKS)?, -1))
}

/// The search, state by state; a layer is a number of walls broken.
/// `Maze` finds the same answer 64 cells at a time, and the tests hold the two equal.
pub fn search(maze: &Maze) -> Search<'_> {
    let search = Search::new(maze.size(), move |here, next| {
        next.step_into(Neighbours::Four, |cell| {
            let broken = here.layer() + usize::from(maze.is_wall(cell));
            (broken <= BREAKS).then_some(broken)
        });
    });
    search.layers(BREAKS + 1).from([maze.start()]).to([maze.goal()])
}
