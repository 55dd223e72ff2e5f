//! The cell queue: a plain breadth-first search, level by level, for corridors and inner goals.
//!
//! A cell is one index, and its neighbours are that index ± 1 and ± a row. Padding after each row
//! stops a route at the sides, and the slice's own bounds check stops it at the top and bottom.
//!
//! The time goes to mispredicted branches, so each level is expanded in the way that suits it.

use super::board::Board;
use crate::Cell;

/// A cell's index, which the memory limit keeps within 32 bits, and a route's power there.
type Entry = (u32, u32);

/// Right, down, left and up, as wrapping differences of indices.
type Steps = [usize; 4];

pub(super) fn count_moves(
    mut board: impl Board,
    start: Cell,
    goal: Cell,
    power: u32,
) -> Option<usize> {
    let stride = board.stride();
    let [start, goal] = [start, goal].map(|cell| cell.row() * stride + cell.col());
    let steps = [1, stride, usize::MAX, stride.wrapping_neg()];
    let (mut first, mut second) = (vec![(start as u32, board.enter(start, power)?)], Vec::new());
    let (mut level, mut next) = (&mut first, &mut second);
    let (mut moves, mut growth, mut is_steady) = (0, 0, true);
    while !board.is_reached(goal) {
        match &mut level[..] {
            [] => return None,
            [only] => {
                moves += run(&mut board, only, goal, steps);
                expand(&mut board, level, next, steps);
            }
            level if is_steady || level.len() < 6 => expand(&mut board, level, next, steps),
            level => expand_by_masks(&mut board, level, next, steps),
        }
        // Levels that grow evenly repeat a pattern, and the processor predicts those.
        let latest = next.len().wrapping_sub(level.len());
        is_steady = latest == std::mem::replace(&mut growth, latest);
        level.clear();
        std::mem::swap(&mut level, &mut next);
        moves += 1;
    }
    Some(moves)
}

/// The textbook step, with a branch for each neighbour.
#[inline(always)]
fn expand(board: &mut impl Board, level: &[Entry], next: &mut Vec<Entry>, steps: Steps) {
    for &entry in level {
        for step in steps {
            offer(board, entry, step, next);
        }
    }
}

/// Tests the 64 neighbours of 16 entries with no branch, then visits only those that passed.
#[inline(never)]
fn expand_by_masks(board: &mut impl Board, level: &[Entry], next: &mut Vec<Entry>, steps: Steps) {
    for entries in level.chunks(16) {
        let mut passed = 0;
        for &(at, power) in entries.iter().rev() {
            for &step in steps.iter().rev() {
                passed =
                    passed * 2 + u64::from(board.admits((at as usize).wrapping_add(step), power));
            }
        }
        while passed != 0 {
            let index = passed.trailing_zeros() as usize;
            offer(board, entries[index / 4], steps[index % 4], next);
            passed &= passed - 1;
        }
    }
}

#[inline(always)]
fn offer(board: &mut impl Board, (at, power): Entry, step: usize, next: &mut Vec<Entry>) {
    let to = (at as usize).wrapping_add(step);
    if let Some(power) = board.enter(to, power) {
        next.push((to as u32, power));
    }
}

/// Walks the only live cell down a straight corridor with no queue at all, stopping short of the
/// goal. Returns the number of moves.
#[inline(never)]
fn run(board: &mut impl Board, (at, power): &mut Entry, goal: usize, steps: Steps) -> usize {
    let (mut here, mut moves) = (*at as usize, 0);
    let mut ways = (0..4).filter(|&way| board.admits(here.wrapping_add(steps[way]), *power));
    let (Some(way), None) = (ways.next(), ways.next()) else { return 0 };
    let (ahead, side) = (steps[way], steps[(way + 1) % 4]);
    while here.wrapping_add(ahead) != goal
        && !board.admits(here.wrapping_add(side), *power)
        && !board.admits(here.wrapping_sub(side), *power)
    {
        let Some(left) = board.enter(here.wrapping_add(ahead), *power) else { break };
        (here, *power, moves) = (here.wrapping_add(ahead), left, moves + 1);
    }
    *at = here as u32;
    moves
}
