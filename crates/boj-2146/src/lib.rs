//! Baekjoon 2146: the fewest sea cells that join two islands.
//!
//! All islands grow at once, and each sea cell joins the one that is nearest. The shortest bridge
//! crosses a place where two of them meet.
//!
//! A state is a cell, which belongs to the island that reached it first. A move goes to a sea cell
//! that shares a side. Every move costs one cell of bridge.

use grid_core::{Answer, Grid, Input, InputError, Neighbours, Size};

/// Prints -1 where the statement's promise of two islands is broken.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let side = input.side("N", 2..=100)?;
    let map = input.digits(Size::new(side, side), 0..=1)?;
    let (sea, land) = (map.region(0)?, map.region(1)?);

    let islands = land.groups(Neighbours::Four).titled("the islands").labels()?;
    let offshore =
        sea.wave(Neighbours::Four, &land).titled("the way to the nearest").distances()?;
    let (mut owner, mut bridges) =
        (Grid::from_fn(map.size(), |cell| islands.get(cell)), Vec::new());
    for (cell, distance) in offshore.nearest_first() {
        for other in map.size().neighbours(cell, Neighbours::Four) {
            owner[other] = owner[other].or(owner[cell]);
            if owner[other] != owner[cell] {
                bridges.extend(offshore.get(other).map(|rest| distance.moves() + rest.moves()));
            }
        }
    }
    input.promise("at least two islands", !bridges.is_empty())?;
    Ok(Answer::or(bridges.into_iter().min(), -1))
}
