//! Baekjoon 3197: the first day on which water joins two swans on a thawing lake.
//!
//! The thaw is a wave from all the water. A search from one swan follows it: it waits at the ice,
//! and goes on from there as that melts, so that neither search ever starts again.
//!
//! A state is a cell, in both searches. A move goes to a cell that shares a side: the thaw enters
//! ice, and the swan enters water. A move of the thaw costs one day, and a move of the swan costs
//! nothing.

use grid_core::{Answer, Distance, Input, InputError, Legend, Neighbours, Size};

/// Prints 0 if they can meet at once.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let rows = input.side("R", 1..=1500)?;
    let cols = input.side("C", 1..=1500)?;
    let lake = input.grid(Size::new(rows, cols), Legend::new(".X").with_exactly(2, b'L'))?;
    let swans = Vec::from_iter(lake.region(b'L')?.cells());

    let (ice, water) = (lake.region(b'X')?, lake.region_where(|symbol| symbol != b'X')?);
    let thaw = ice.wave(Neighbours::Four, &water).in_days();
    let thaw = thaw.titled("the day that each cell is water");
    Ok(Answer::or(thaw.time_to_join(swans[0], swans[1])?.map(Distance::moves), -1))
}
