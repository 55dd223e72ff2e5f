//! Baekjoon 1600: the fewest moves from corner to corner, at most K of them knight's jumps.
//!
//! The layer counts the jumps made: a plain step stays in its layer, and a jump goes one higher.

use grid_core::{Answer, Distance, Input, InputError, Size, Step, Wall};

/// Prints -1 if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let jumps = input.number("K", 0..=30)?;
    let cols = input.side("W", 1..=200)?;
    let rows = input.side("H", 1..=200)?;
    let maze = input.maze(Size::new(rows, cols), Wall::One)?;

    let travel = input.search(maze.size(), |_, next| {
        next.step_where(Step::FOUR, |cell| !maze.is_wall(cell));
        next.spend_where(Step::KNIGHT, |cell| !maze.is_wall(cell));
    });
    let travel = travel.budget(jumps).layer_titles(|made| format!("counted jumps: {made}"));
    let moves = travel.from([maze.start()]).to([maze.goal()]).distance()?;
    Ok(Answer::or(moves.map(Distance::moves), -1))
}
