//! A budget of knight's jumps, 16 cells at a time.
//!
//! Each cell keeps the most jumps left to any route that has reached it so far. One move gives every
//! cell the greatest of its own number, its neighbours', and one less than those a jump away. That is
//! the same few instructions for a whole row of cells, and only blocks near a change need them.

use super::Maze;
use crate::LimitError;
use crate::memory::zeroed;
use std::convert::TryInto;

/// A cell is a wall, or unreached, or `REACHED` plus the jumps left.
const WALL: u8 = 0;
const UNREACHED: u8 = 1;
const REACHED: u8 = 2;
pub(super) const MOST_JUMPS: usize = (u8::MAX - REACHED) as usize;

/// A block's sides. A jump from either half of it reaches only the blocks on that side.
const WIDTH: usize = 16;
const HEIGHT: usize = 4;
type Line = [u8; WIDTH];

pub(super) fn count_moves(maze: &Maze, jumps: usize) -> Result<Option<usize>, LimitError> {
    // Two walls end each row, and there are blocks of walls above and below.
    let (rows, cols) = (maze.size.rows(), maze.size.cols());
    let stride = (cols + 1) / WIDTH * WIDTH + WIDTH;
    let place = |row: usize, col: usize| (row + HEIGHT + 1) * stride + col;
    let mut cells = zeroed::<u8>(place(rows + 2 * HEIGHT, WIDTH))?;
    // True where a block begins that is not in the queue.
    let mut is_idle = zeroed::<bool>(cells.len() / WIDTH)?;
    for row in 0..rows {
        for (col, cell) in cells[place(row, 0)..][..cols].iter_mut().enumerate() {
            *cell = if maze.walls.get(row * maze.stride + col) { WALL } else { UNREACHED };
        }
        is_idle[place(row, 0) / WIDTH..place(row + 1, 0) / WIDTH].fill(row % HEIGHT == 0);
    }

    let (start, goal) = (maze.start(), place(maze.goal().row(), maze.goal().col()));
    let mut first = [[WALL; WIDTH]; HEIGHT];
    let block = place(start.row() / HEIGHT * HEIGHT, start.col() / WIDTH * WIDTH);
    (0..HEIGHT).for_each(|row| first[row] = line(&cells, block + row * stride));
    first[start.row() % HEIGHT][start.col() % WIDTH] = REACHED + jumps as u8;

    let (mut updates, mut queue, mut moves) = (vec![(block, first)], Vec::new(), 0);
    while !updates.is_empty() {
        for (block, lines) in updates.drain(..) {
            let [a, b, c, d]: [u128; HEIGHT] = std::array::from_fn(|row| {
                let old = line(&cells, block + row * stride);
                cells[block + row * stride..][..WIDTH].copy_from_slice(&lines[row]);
                u128::from_le_bytes(old) ^ u128::from_le_bytes(lines[row])
            });
            let mut wake = |middle: usize, changes: u128| {
                let sides =
                    [(middle - WIDTH, changes as u16), (middle + WIDTH, (changes >> 112) as u16)];
                for (block, changes) in [(middle, 1), sides[0], sides[1]] {
                    if changes != 0 && std::mem::take(&mut is_idle[block / WIDTH]) {
                        queue.push(block);
                    }
                }
            };
            let halves = [
                (block - HEIGHT * stride, a | b),
                (block, a | b | c | d),
                (block + HEIGHT * stride, c | d),
            ];
            halves.iter().filter(|half| half.1 != 0).for_each(|half| wake(half.0, half.1));
        }
        if cells[goal] >= REACHED {
            return Ok(Some(moves));
        }
        for block in queue.drain(..) {
            is_idle[block / WIDTH] = true;
            updates.push((
                block,
                std::array::from_fn(|row| moved(&cells, block + row * stride, stride)),
            ));
        }
        moves += 1;
    }
    Ok(None)
}

#[inline(always)]
fn line(cells: &[u8], at: usize) -> Line {
    cells[at..at + WIDTH].try_into().unwrap_or_default()
}

/// The line that begins `at` a cell, one move later.
#[inline(always)]
fn moved(cells: &[u8], at: usize, stride: usize) -> Line {
    let greatest = |offsets: &[usize]| {
        let (mut most, lines) = ([0; WIDTH], offsets.iter());
        for (before, after) in
            lines.map(|offset| (line(cells, at - offset), line(cells, at + offset)))
        {
            (0..WIDTH).for_each(|lane| most[lane] = most[lane].max(before[lane]).max(after[lane]));
        }
        most
    };
    let (own, stepped) = (line(cells, at), greatest(&[1, stride]));
    let jumped = greatest(&[stride - 2, stride + 2, 2 * stride - 1, 2 * stride + 1]);
    std::array::from_fn(|lane| {
        let best = own[lane].max(stepped[lane]).max(jumped[lane].saturating_sub(1));
        if own[lane] == WALL { WALL } else { best }
    })
}
