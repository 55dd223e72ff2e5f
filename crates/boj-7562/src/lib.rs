//! Baekjoon 7562: the fewest moves of a knight between two squares, for each of several boards.
//!
//! Breadth-first search does not care what a move looks like, only that each costs the same.

use grid_core::{Answer, Distance, Input, InputError, Order, Size, Step};

/// Prints -1 on a board that is too small for the statement, if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    input.tests("T", 1..=1000, |input, _| {
        let side = input.side("l", 4..=300)?;
        let board = Size::new(side, side);
        let start = input.cell("the start", board, Order::RowFirst)?;
        let goal = input.cell("the goal", board, Order::RowFirst)?;

        let knight = input.search(board, |_, next| next.step_where(Step::KNIGHT, |_| true));
        Ok(Answer::or(knight.from([start]).to([goal]).distance()?.map(Distance::moves), -1))
    })
}
