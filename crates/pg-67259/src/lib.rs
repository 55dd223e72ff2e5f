//! Programmers 67259: the cheapest track between the corners, where a turn costs more than a step.
//!
//! What the next step costs depends on how the track arrived, so the layer is its axis.
//!
//! A state is a cell and the axis of the last step. A move goes to an empty cell that shares a side.
//! It costs 100 along the same axis, and 600 along the other.

use grid_core::{Answer, Cell, Distance, Input, InputError, State, Step, Wall};

const AXES: [[Step; 2]; 2] =
    [[Step::new(0, 1), Step::new(0, -1)], [Step::new(1, 0), Step::new(-1, 0)]];
const STEP_COST: usize = 100;
const TURN_COST: usize = 500;

/// Answers -1 where the statement's promise of a track is broken.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let board = input.json_maze("board", 3..=25, Wall::One)?;
    let (size, [start, goal]) = (board.size(), board.size().corners());
    input.promise("a square board", size.rows() == size.cols())?;

    let is_empty = |cell: &Cell| !board.is_wall(*cell);
    let track = input.search(size, |here, next| {
        for (axis, steps) in AXES.iter().enumerate() {
            let cost = STEP_COST + if axis == here.layer() { 0 } else { TURN_COST };
            for cell in size.neighbours(here.cell(), *steps).filter(is_empty) {
                next.jump(State::new(cell, axis), cost);
            }
        }
    });
    let track = track.layers(2).layer_titles(|axis| ["along a row", "along a column"][axis]);
    let track = track.from_states([0, 1].map(|axis| State::new(start, axis))).to([goal]);
    let cost = track.drawn_in_full().distance()?;
    input.promise("a track between the corners", cost.is_some())?;
    Ok(Answer::or(cost.map(Distance::moves), -1))
}
