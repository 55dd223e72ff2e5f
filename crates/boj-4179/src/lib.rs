//! Baekjoon 4179: the minutes that J needs to step off the edge of a burning maze.
//!
//! The fire does not care where J goes, so one search dates it first. A second lets J enter a cell
//! only before the fire does.

use grid_core::{Answer, Distance, Distances, Grid, Input, InputError, Legend, Search, Size, Step};
use grid_core::{Trace, Unit};

/// Prints `IMPOSSIBLE` if J cannot get out.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let rows = input.side("R", 1..=1000)?;
    let cols = input.side("C", 1..=1000)?;
    let map = input.grid(Size::new(rows, cols), Legend::new(".#F").with_one(b'J'))?;

    let fire = spread(&map, b'F', None).distances()?;
    // The step off the edge is one more move, so the minutes are the route's cells.
    let minutes = escape(&map, &fire).distance()?.map(Distance::cells);
    Ok(Answer::or(minutes, "IMPOSSIBLE").with_trace(move || {
        let is_wall = |cell| map[cell] == b'#';
        let burning = Trace::of(&spread(&map, b'F', None), Unit::Moves)?.with_walls(is_wall);
        let running = Trace::of(&escape(&map, &fire), Unit::Moves)?.with_walls(is_wall);
        let running = running.with_titles(|_| "J, who needs one more move to leave");
        Ok(running.with_companion(burning.with_titles(|_| "the fire")))
    }))
}

fn escape<'a>(map: &'a Grid<u8>, fire: &'a Distances) -> Search<'a> {
    let edge = map.size().cells().filter(|&cell| map.size().is_on_edge(cell));
    spread(map, b'J', Some(fire)).to(edge)
}

/// A cell a minute from every `source`, always ahead of `rival`.
fn spread<'a>(map: &'a Grid<u8>, source: u8, rival: Option<&'a Distances>) -> Search<'a> {
    let search = Search::new(map.size(), move |_, next| {
        let now = next.distance();
        let is_lost =
            |cell| rival.and_then(|rival| rival.get(cell)).is_some_and(|taken| taken <= now);
        next.step_where(Step::FOUR, |cell| map[cell] != b'#' && !is_lost(cell));
    });
    search.from(map.cells_with(source))
}
