//! LeetCode 909: the fewest moves of a game of snakes and ladders.
//!
//! A state is a square, on a line where its column is its number. A move goes 1 to 6 squares on,
//! and then follows one snake or ladder. Every move costs 1.

use grid_core::{Answer, Cell, Distance, Input, InputError, Size};

const NO_LEAD: i32 = -1;

/// Answers -1 if snakes bar the way.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let board = input.json_numbers("board", 2..=20, NO_LEAD..=i32::MAX)?;
    let (side, last) = (board.size().rows(), board.size().cell_count());
    input.require("a square board", board.size().cols() == side)?;
    let lead = |square: usize| {
        let (up, along) = ((square - 1) / side, (square - 1) % side);
        board[Cell::new(side - 1 - up, if up % 2 == 0 { along } else { side - 1 - along })]
    };
    let end = |square| if lead(square) == NO_LEAD { square } else { lead(square) as usize };
    input.require(
        "only -1 and the numbers of squares",
        (1..=last).all(|square| (1..=last).contains(&end(square))),
    )?;
    input.require("-1 on the first and the last square", [lead(1), lead(last)] == [NO_LEAD; 2])?;

    let game = input.search(Size::new(1, last + 1), |here, next| {
        let square = here.cell().col();
        (square + 1..=last).take(6).for_each(|landing| next.jump(Cell::new(0, end(landing)), 1));
    });
    let moves = game.from([Cell::new(0, 1)]).to([Cell::new(0, last)]).drawn_in_full().distance()?;
    Ok(Answer::or(moves.map(Distance::moves), -1))
}
