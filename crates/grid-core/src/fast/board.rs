//! What the cell queue remembers of each cell, in as little memory as the budget allows.

use crate::geometry::Walls;
use crate::memory::{LimitError, reserved};

/// A route's *power* is `2 * (breaks left + 1)`. Indices past the board admit nothing.
pub(super) trait Board {
    /// The distance between two indices in one column.
    fn stride(&self) -> usize;

    /// Whether a route can enter this cell, and with more power than any before it.
    fn admits(&self, at: usize, power: u32) -> bool;

    /// Enters the cell if it admits the route, and returns the power that is left.
    fn enter(&mut self, at: usize, power: u32) -> Option<u32>;

    /// Whether any route has entered this open cell.
    #[inline]
    fn is_reached(&self, at: usize) -> bool {
        !self.admits(at, 2)
    }
}

/// With no walls to break, a visited cell is as good as a wall: one bit says both.
pub(super) struct Blocked(Vec<u64>, usize);

impl Blocked {
    pub fn of(maze: &Walls) -> Result<Self, LimitError> {
        let (walls, len) = (maze.bits.words(), maze.bits.len());
        let mut blocked = reserved(walls.len())?;
        blocked.extend_from_slice(walls);
        blocked[len / 64] |= !0 << (len % 64);
        Ok(Self(blocked, maze.stride))
    }
}

impl Board for Blocked {
    fn stride(&self) -> usize {
        self.1
    }

    #[inline]
    fn admits(&self, at: usize, _: u32) -> bool {
        self.0.get(at / 64).is_some_and(|word| word >> (at % 64) & 1 == 0)
    }

    #[inline]
    fn enter(&mut self, at: usize, power: u32) -> Option<u32> {
        self.admits(at, power).then(|| {
            self.0[at / 64] |= 1 << (at % 64);
            power
        })
    }
}

/// A cell holds the power that a route must exceed, plus 1 if it is a wall. An open cell starts at
/// 0 and a wall at 3, so that one comparison asks both "can I break it?" and "am I the best yet?".
pub(super) struct BestPowers<T>(Vec<T>, usize);

/// An unsigned integer that is wider than any power.
pub(super) trait PowerInt: Copy + Into<u32> {
    fn truncate(value: u32) -> Self;
}

impl PowerInt for u8 {
    #[inline]
    fn truncate(value: u32) -> Self {
        value as u8
    }
}

impl PowerInt for u32 {
    #[inline]
    fn truncate(value: u32) -> Self {
        value
    }
}

impl<T: PowerInt> BestPowers<T> {
    pub fn of(maze: &Walls) -> Result<Self, LimitError> {
        let (rows, cols) = (maze.size.rows(), maze.size.cols());
        let by_byte: [[T; 8]; 256] = std::array::from_fn(|walls| {
            std::array::from_fn(|bit| T::truncate((walls >> bit & 1) as u32 * 3))
        });
        let mut powers = reserved(rows * (cols + 1) + 8)?;
        for row in 0..rows {
            for col in (0..cols).step_by(8) {
                let walls = maze.bits.window(row * maze.stride + col) as u8;
                powers.extend_from_slice(&by_byte[usize::from(walls)]);
            }
            powers.truncate(row * (cols + 1) + cols);
            powers.push(T::truncate(u32::MAX));
        }
        Ok(Self(powers, cols + 1))
    }
}

impl<T: PowerInt> Board for BestPowers<T> {
    fn stride(&self) -> usize {
        self.1
    }

    #[inline]
    fn admits(&self, at: usize, power: u32) -> bool {
        self.0.get(at).is_some_and(|&best| power > best.into())
    }

    #[inline]
    fn enter(&mut self, at: usize, power: u32) -> Option<u32> {
        let best = self.0.get_mut(at).filter(|best| power > (**best).into())?;
        let wall = (*best).into() & 1;
        *best = T::truncate(power | wall);
        Some(power - 2 * wall)
    }
}
