//! The input, read whole, and a grid with a margin so that no step needs a check.

use std::io::Read;
use std::ops::Range;

/// What the margin holds, and a cell of -1.
pub const OUTSIDE: u8 = 0;
/// Wide enough for a knight's jump.
const MARGIN: usize = 2;

pub struct Text(std::vec::IntoIter<u8>);

impl Text {
    pub fn of_stdin() -> Self {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes).expect("an input");
        Self(bytes.into_iter())
    }

    pub fn number(&mut self) -> usize {
        let digits =
            self.0.by_ref().skip_while(u8::is_ascii_whitespace).take_while(u8::is_ascii_digit);
        digits.fold(0, |number, digit| number * 10 + usize::from(digit - b'0'))
    }

    pub fn board(&mut self, rows: usize, cols: usize) -> Board {
        let stride = cols + MARGIN;
        let mut board =
            Board { cells: vec![OUTSIDE; (rows + 2 * MARGIN + 1) * stride], stride, rows };
        for row in board.rows() {
            for cell in &mut board.cells[row] {
                *cell = match self.0.find(|&byte| byte > b' ').expect("a cell") {
                    b'-' => self.0.next().map_or(OUTSIDE, |_| OUTSIDE),
                    symbol => symbol,
                };
            }
        }
        board
    }
}

pub struct Board {
    pub cells: Vec<u8>,
    pub stride: usize,
    rows: usize,
}

impl Board {
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let stride = self.stride;
        (MARGIN..MARGIN + self.rows).map(move |row| row * stride + MARGIN..(row + 1) * stride)
    }

    pub fn corners(&self) -> [usize; 2] {
        [MARGIN * self.stride + MARGIN, (MARGIN + self.rows) * self.stride - 1]
    }

    /// Right, down, left and up.
    pub fn around(&self, at: usize) -> [usize; 4] {
        [at + 1, at + self.stride, at - 1, at - self.stride]
    }

    pub fn find(&self, symbol: u8) -> impl Iterator<Item = usize> {
        self.cells.iter().enumerate().filter(move |&(_, &cell)| cell == symbol).map(|(at, _)| at)
    }
}
