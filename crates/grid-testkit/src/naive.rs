//! Searches that share no code with `grid-core`, for naive solvers to build on.

use crate::Canvas;
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// Up, down, left and right, as rows down and columns right.
pub const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The least cost of every state that can be reached from `start`, by Dijkstra's algorithm.
pub fn costs<S: Copy + Eq + Hash>(
    start: S,
    moves: impl Fn(S) -> Vec<(S, usize)>,
) -> HashMap<S, usize> {
    let tree = pathfinding::prelude::dijkstra_all(&start, |&state| moves(state));
    tree.into_iter().map(|(state, (_, cost))| (state, cost)).chain([(start, 0)]).collect()
}

/// A number, or -1 for none.
pub fn or_minus_one(answer: Option<usize>) -> String {
    answer.map_or("-1".to_owned(), |answer| answer.to_string())
}

/// Which cells of a flat canvas hold `wall`, row by row.
pub fn walls(canvas: &Canvas, wall: &str) -> Vec<Vec<bool>> {
    let flat: Vec<bool> = canvas.size().cells().map(|cell| canvas.at(cell) == wall).collect();
    flat.chunks(canvas.size().cols()).map(<[bool]>::to_vec).collect()
}

/// The textbook search from corner to corner: a queue, and `moves[row][col][walls broken]`.
pub fn textbook_moves(walls: &[Vec<bool>], breaks: usize) -> Option<usize> {
    let (rows, cols, layers) = (walls.len(), walls[0].len(), breaks + 1);
    let mut moves = vec![u32::MAX; rows * cols * layers];
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0)]);
    moves[0] = 0;
    while let Some((row, col, broken)) = queue.pop_front() {
        let so_far = moves[(row * cols + col) * layers + broken];
        if row + 1 == rows && col + 1 == cols {
            return Some(so_far as usize);
        }
        for (down, right) in SIDES {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            let Some(&is_wall) = walls.get(row).and_then(|line| line.get(col)) else { continue };
            let broken = broken + usize::from(is_wall);
            let state = (row * cols + col) * layers + broken;
            if broken < layers && moves[state] == u32::MAX {
                moves[state] = so_far + 1;
                queue.push_back((row, col, broken));
            }
        }
    }
    None
}
