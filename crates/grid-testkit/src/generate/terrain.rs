//! The kinds of grid that searches behave differently on.

use super::Canvas;
use crate::naive::SIDES;
use fastrand::Rng;
use grid_core::{Cell, Size};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A pattern of walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Terrain {
    /// No walls.
    Open,
    /// Each cell is a wall with this chance, in percent.
    Random(u8),
    /// Square rooms, most with a door in each wall.
    Rooms,
    /// Scattered walls, and a thick band that cuts off the goal.
    Sealed,
    /// Corridors one cell wide, with one way between any two places.
    Maze,
    /// One corridor that runs along every other row.
    Snake,
    /// One corridor that runs along every other column.
    Comb,
    /// One corridor that winds in to the middle and out again, between walls two cells thick.
    Spiral,
}

impl Terrain {
    /// One of each kind, with a sparse and a dense random one.
    pub fn all() -> impl Iterator<Item = Self> {
        use Terrain::*;
        [Open, Random(20), Random(35), Rooms, Sealed, Maze, Snake, Comb, Spiral].into_iter()
    }

    /// Draws the pattern on every floor. The top left and bottom right of floor 0 stay open.
    pub fn draw(self, size: Size, open: &str, wall: &str, seed: u64) -> Canvas {
        let (mut rng, mut canvas) = (Rng::with_seed(seed), Canvas::new(size, open));
        let (rows, cols) = (size.rows(), size.cols());
        let room = (rows.min(cols) / 3).clamp(3, 25);
        let doors: Vec<usize> = (0..1021).map(|_| rng.usize(1..room * 10 / 7 + 1)).collect();
        let door = |a: usize, b: usize| doors[(a * 131 + b * 7) % doors.len()];
        for cell in size.cells() {
            let (row, col) = (cell.row(), cell.col());
            let (rows_left, cols_left) = (rows - 1 - row, cols - 1 - col);
            // On a large grid, a clearing keeps the ends from being walled in at once.
            let is_clearing = row.max(col).min(rows_left.max(cols_left)) < rows.min(cols) / 80;
            let mut scatter = |percent: u8| rng.u8(..100) < percent && !is_clearing;
            let is_wall = match self {
                Self::Open => false,
                Self::Random(percent) => scatter(percent),
                Self::Sealed => {
                    scatter(20) || (rows / 4..rows / 4 + 12).contains(&rows_left) && row > 0
                }
                Self::Rooms => {
                    row > 0 && row % room == 0 && col % room != door(row, col / room)
                        || col > 0 && col % room == 0 && row % room != door(row / room, col)
                }
                Self::Maze => true,
                Self::Snake => is_baffle(row, rows_left, col, cols_left),
                Self::Comb => is_baffle(col, cols_left, row, rows_left),
                Self::Spiral => {
                    let ring = row.min(col).min(rows_left).min(cols_left);
                    // Every third ring is two arcs, and each ends in a passage to the next one inside.
                    let (arc, is_on_arc) = (ring / 3 * 3, ring % 3 == 0);
                    let turn = if is_on_arc { arc + 1..=arc + 2 } else { arc + 3..=arc + 3 };
                    let is_turn = [(row, col), (rows_left, cols_left)]
                        .iter()
                        .any(|(down, across)| *across == ring && turn.contains(down));
                    is_on_arc == is_turn && rows.min(cols) > 2 * arc + 6
                }
            };
            if is_wall {
                canvas.set(cell, wall);
            }
        }
        if self == Self::Maze {
            (0..size.floors()).for_each(|floor| dig_maze(&mut canvas, floor, &mut rng));
        }
        canvas.corners().into_iter().for_each(|cell| canvas.set(cell, open));
        canvas
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random(percent) => write!(f, "random{percent}"),
            other => f.write_str(&format!("{other:?}").to_lowercase()),
        }
    }
}

/// Every other line is a wall, with its gap at alternate ends.
fn is_baffle(line: usize, lines_left: usize, place: usize, places_left: usize) -> bool {
    let to_gap = if line % 4 == 1 { places_left } else { place };
    line % 2 == 1 && lines_left > 0 && to_gap > 0
}

/// A depth-first walk over the cells whose coordinates are both even.
fn dig_maze(canvas: &mut Canvas, floor: usize, rng: &mut Rng) {
    let (open, [start, goal]) = (canvas.blank().to_owned(), canvas.corners());
    let mut stack = vec![(start.on_floor(floor), start.on_floor(floor))];
    while let Some((from, to)) = stack.pop() {
        if canvas.at(to) != open {
            let between = Cell::new((from.row() + to.row()) / 2, (from.col() + to.col()) / 2);
            canvas.set(between.on_floor(floor), &open);
            canvas.set(to, &open);
            let mut onward = canvas.around(to, &SIDES.map(|(down, right)| (2 * down, 2 * right)));
            rng.shuffle(&mut onward);
            stack.extend(onward.into_iter().map(|next| (to, next)));
        }
    }
    canvas.set(Cell::new(goal.row(), goal.col() & !1).on_floor(floor), &open);
}
