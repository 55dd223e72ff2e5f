//! The fewest moves between two cells of a grid, by default from corner to corner.
//!
//! The grid is a graph whose nodes are its open cells, and a breadth-first search measures it.

use grid_core::{
    Answer, Cell, Distance, Input, InputError, Maze, Search, Size, Step, Trace, Unit, Wall,
};

/// From the top left to the bottom right, in four directions; -1 if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    solve_between(input, None, None, false)
}

/// As [`solve`], with other ends in place of the corners, and perhaps in eight directions.
pub fn solve_between(
    input: &mut Input,
    from: Option<Cell>,
    to: Option<Cell>,
    diagonal: bool,
) -> Result<Answer, InputError> {
    let rows = input.side("R", 1..=30)?;
    let cols = input.side("C", 1..=30)?;
    let maze = input.maze_between(Size::new(rows, cols), Wall::Zero, from, to)?;

    let distance = if diagonal { eight_ways(&maze).distance()? } else { maze.distance(0)? };
    Ok(Answer::or(distance.map(Distance::moves), -1).with_trace(move || {
        let search = if diagonal { eight_ways(&maze) } else { maze.search(0) };
        Ok(Trace::of(&search, Unit::Moves)?.with_walls(|cell| maze.is_wall(cell)))
    }))
}

fn eight_ways(maze: &Maze) -> Search<'_> {
    let search = Search::new(maze.size(), move |here, next| {
        let around = maze.size().neighbours(here.cell(), Step::EIGHT);
        around.filter(|&cell| !maze.is_wall(cell)).for_each(|cell| next.step(cell));
    });
    search.from([maze.start()]).to([maze.goal()])
}
