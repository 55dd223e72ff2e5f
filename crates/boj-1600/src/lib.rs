//! Baekjoon 1600: the fewest moves from corner to corner, at most K of them knight's jumps.
//!
//! The layer counts the jumps made: a plain step stays in its layer, and a jump goes one higher.

use grid_core::{Answer, Distance, Input, InputError, Maze, Search, Size, Step, Trace, Unit, Wall};

/// Prints -1 if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let jumps = input.number("K", 0..=30)?;
    let cols = input.side("W", 1..=200)?;
    let rows = input.side("H", 1..=200)?;
    let maze = input.maze(Size::new(rows, cols), Wall::One)?;

    let moves = travel(&maze, jumps).distance()?.map(Distance::moves);
    Ok(Answer::or(moves, -1).with_trace(move || {
        let trace = Trace::of(&travel(&maze, jumps), Unit::Moves)?;
        Ok(trace
            .with_walls(|cell| maze.is_wall(cell))
            .with_titles(|made| format!("counted jumps: {made}")))
    }))
}

fn travel(maze: &Maze, jumps: usize) -> Search<'_> {
    // A shortest route never repeats a cell, so a budget that large need not be counted.
    let (jumps, price) = if jumps < maze.size().cell_count() { (jumps, 1) } else { (0, 0) };
    let search = Search::new(maze.size(), move |here, next| {
        let made = here.layer() + price;
        next.step_where(Step::FOUR, |cell| !maze.is_wall(cell));
        next.step_into(Step::KNIGHT, |cell| (made <= jumps && !maze.is_wall(cell)).then_some(made));
    });
    search.layers(jumps + 1).from([maze.start()]).to([maze.goal()])
}
