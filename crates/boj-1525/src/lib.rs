//! Baekjoon 1525: the fewest slides that put the 8-puzzle in order.
//!
//! Only 181,440 boards can be reached from any one, so a set of those that have been seen fits in
//! little memory.
//!
//! A state is the whole board. A move goes by sliding a tile that is beside the gap into it. Every
//! move costs 1.

use grid_core::{Answer, Cell, Distance, Grid, Input, InputError, Legend, Neighbours, Size};

const FRAME: Size = Size::new(3, 3);
const SOLVED: Board = Board(0x0_8765_4321);

/// Four bits for each place, with the first place lowest. One number is quick to copy and to hash.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board(u64);

impl Board {
    /// The gap is 0.
    fn tile(self, place: Cell) -> u8 {
        (self.0 >> first_bit(place) & 15) as u8
    }

    fn with(self, place: Cell, tile: u8) -> Self {
        Self(self.0 & !(15 << first_bit(place)) | u64::from(tile) << first_bit(place))
    }

    fn after_each_slide(self) -> impl Iterator<Item = Self> {
        let gap = FRAME.cells().find(|&place| self.tile(place) == 0).expect("a board has a gap");
        let beside = FRAME.neighbours(gap, Neighbours::Four);
        beside.map(move |place| self.with(gap, self.tile(place)).with(place, 0))
    }
}

fn first_bit(place: Cell) -> usize {
    4 * (3 * place.row() + place.col())
}

/// Prints -1 if the tiles cannot be put in order.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let digits = input.grid(FRAME, (b'0'..=b'8').fold(Legend::new(""), Legend::with_one))?;
    let start =
        FRAME.cells().fold(Board(0), |board, place| board.with(place, digits[place] - b'0'));

    let puzzle = input.puzzle(start, |board| board.after_each_slide()).shown_as(|board| {
        Grid::from_fn(FRAME, |place| b".12345678"[usize::from(board.tile(place))])
    });
    let puzzle = puzzle.explained("A move slides one numbered tile into the gap.");
    Ok(Answer::or(puzzle.distance(|&board| board == SOLVED)?.map(Distance::moves), -1))
}
