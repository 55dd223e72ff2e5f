//! Baekjoon 1261: the fewest walls to break on a route from corner to corner.
//!
//! Entering a wall costs 1 and entering an open cell nothing. A free step joins the level that is
//! being searched instead of the next one, which keeps the queue in order of cost: a 0-1 BFS.

use grid_core::{Answer, Distance, Input, InputError, Maze, Search, Size, Step, Trace, Unit, Wall};

/// There is always a route, since any wall can be broken.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let cols = input.side("M", 1..=100)?;
    let rows = input.side("N", 1..=100)?;
    let maze = input.maze(Size::new(rows, cols), Wall::One)?;

    let walls = breaking(&maze).distance()?.map(Distance::moves);
    Ok(Answer::or(walls, -1).with_trace(move || {
        let trace = Trace::of(&breaking(&maze), Unit::Cost)?;
        Ok(trace.with_walls(|cell| maze.is_wall(cell)))
    }))
}

fn breaking(maze: &Maze) -> Search<'_> {
    let search = Search::new(maze.size(), move |here, next| {
        for cell in maze.size().neighbours(here.cell(), Step::FOUR) {
            if maze.is_wall(cell) {
                next.step(cell);
            } else {
                next.free_step(cell);
            }
        }
    });
    search.from([maze.start()]).to([maze.goal()])
}
