//! LeetCode 778: the route between the corners whose highest cell is lowest.
//!
//! A swimmer waits until the water has risen to the next cell, so the cost of a route is the time.
//!
//! A state is a cell. A move goes to any cell that shares a side. It costs the wait: nothing if the
//! water is high enough already, and else the height that it still has to rise.

use grid_core::{Answer, Distance, Input, InputError, Neighbours};

/// Heights may repeat, unless the input is strict.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let land = input.json_numbers("grid", 1..=50, 0..=1_000_000)?;
    let (size, height) = (land.size(), |cell| land[cell] as usize);
    input.promise("a square grid", size.rows() == size.cols())?;
    let mut is_used = vec![false; size.cell_count()];
    size.cells()
        .for_each(|cell| is_used.get_mut(height(cell)).into_iter().for_each(|is| *is = true));
    input.promise("each height from 0 once", !is_used.contains(&false))?;

    let swim = input.search(size, |_, next| {
        // `distance` is where a move that costs 1 would arrive.
        let now = next.distance().moves() - 1;
        next.step_costing(Neighbours::Four, |cell| Some(height(cell).saturating_sub(now)));
    });
    let [start, goal] = size.corners();
    let time =
        swim.from([start]).having_paid(height(start)).to([goal]).drawn_in_full().distance()?;
    Ok(Answer::or(time.map(Distance::moves), -1))
}
