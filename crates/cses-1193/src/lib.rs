//! CSES 1193: a shortest route through a labyrinth, as letters.
//!
//! Each cell that the search reaches has a neighbour one move nearer to the start. Following those
//! back from the goal gives a route.
//!
//! A state is a floor cell. A move goes to a floor cell that shares a side. Every move costs 1.

use grid_core::{Answer, Input, InputError, Legend, Neighbours, Size};

/// Prints `NO` if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let rows = input.side("n", 1..=1000)?;
    let cols = input.side("m", 1..=1000)?;
    let map = input.grid(Size::new(rows, cols), Legend::new(".#").with_one(b'A').with_one(b'B'))?;

    let floor = map.region_where(|symbol| symbol != b'#')?;
    let route = floor.wave(Neighbours::Four, &map.region(b'A')?).route_to(&map.region(b'B')?)?;
    let report =
        route.map(|route| format!("YES\n{}\n{}", route.len() - 1, Answer::directions(&route)));
    Ok(Answer::or(report, "NO"))
}
