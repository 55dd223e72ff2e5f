//! Baekjoon 1525: the fewest slides that put the 8-puzzle in order.
//!
//! Only 181,440 boards can be reached from any one, so a set of those that have been seen fits in
//! little memory.
//!
//! A state is the whole board. A move goes by sliding a tile that is beside the gap into it. Every
//! move costs 1.

use grid_core::{Answer, Cell, Distance, Grid, Input, InputError, Legend, Neighbours, Size};

const SOLVED: [u8; 9] = *b"12345678.";

/// Prints -1 if the tiles cannot be put in order.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let frame = Size::new(3, 3);
    let tiles = input.grid(frame, (b'0'..=b'8').fold(Legend::new(""), Legend::with_one))?;
    let (cell, place) = (|at: usize| Cell::new(at / 3, at % 3), |to: Cell| 3 * to.row() + to.col());
    let start =
        std::array::from_fn(|at| if tiles[cell(at)] == b'0' { b'.' } else { tiles[cell(at)] });

    let puzzle = input.puzzle(start, |&board: &[u8; 9]| {
        let gap = board.iter().position(|&tile| tile == b'.').expect("the legend demands a gap");
        frame.neighbours(cell(gap), Neighbours::Four).map(move |tile| {
            let mut slid = board;
            slid.swap(gap, place(tile));
            slid
        })
    });
    let puzzle = puzzle.shown_as(|board| Grid::from_fn(frame, |cell| board[place(cell)]));
    Ok(Answer::or(puzzle.distance(|&board| board == SOLVED)?.map(Distance::moves), -1))
}
