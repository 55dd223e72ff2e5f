//! Baekjoon 6087: the fewest mirrors that lead a laser from one cell to another.
//!
//! What a beam can do for free depends on where it is heading, so the layer is its axis.
//!
//! A state is a cell and an axis, along a row or along a column. A move goes on along the axis to a
//! cell that is no wall, or turns to the other axis in place. Going on costs nothing, and a turn
//! costs one mirror.

use grid_core::{Answer, Distance, Input, InputError, Legend, Size, State, Step};

const AXES: [[Step; 2]; 2] =
    [[Step::new(0, 1), Step::new(0, -1)], [Step::new(1, 0), Step::new(-1, 0)]];

/// Prints -1 where the statement's promise of a route is broken.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let cols = input.side("W", 1..=100)?;
    let rows = input.side("H", 1..=100)?;
    let legend = Legend::new(".").with_wall(b'*').with_exactly(2, b'C');
    let map = input.grid(Size::new(rows, cols), legend)?;
    let ends = Vec::from_iter(map.cells_with(b'C'));

    let beam = input.search(map.size(), |here, next| {
        next.step_costing(AXES[here.layer()], |cell| (map[cell] != b'*').then_some(0));
        next.jump(State::new(here.cell(), 1 - here.layer()), 1);
    });
    let beam = beam.layers(2).layer_titles(|axis| ["along a row", "along a column"][axis]);
    let beam = beam.from_states([0, 1].map(|axis| State::new(ends[0], axis))).to([ends[1]]);
    let mirrors = beam.drawn_in_full().distance()?;
    input.promise("a route between the two C", mirrors.is_some())?;
    Ok(Answer::or(mirrors.map(Distance::moves), -1))
}
