//! A state is the robot's upper or left cell, and 1 if it stands upright or else 0.
//!
//! `main` only reads the arguments, so that this is a whole program to race.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn solution(board: &[Vec<i32>]) -> i32 {
    let side = board.len() as isize;
    let is_open = |row, col| {
        (0..side).contains(&row)
            && (0..side).contains(&col)
            && board[row as usize][col as usize] == 0
    };
    let mut is_seen = vec![false; 2 * board.len() * board.len()];
    is_seen[0] = true;
    let mut queue = VecDeque::from([(0, 0, 0, 0)]);
    while let Some((row, col, upright, moves)) = queue.pop_front() {
        let (end_row, end_col) = (row + upright, col + 1 - upright);
        if end_row == side - 1 && end_col == side - 1 {
            return moves;
        }
        let mut offer = |row: isize, col: isize, upright: isize| {
            let state = ((row * side + col) * 2 + upright) as usize;
            if !is_seen[state] {
                is_seen[state] = true;
                queue.push_back((row, col, upright, moves + 1));
            }
        };
        for (down, right) in STEPS {
            if !is_open(row + down, col + right) || !is_open(end_row + down, end_col + right) {
                continue;
            }
            offer(row + down, col + right, upright);
            // A shift sideways and the two turns to that side need the same cells.
            if right.abs() == upright {
                let (up, left) = (down.min(0), right.min(0));
                offer(row + up, col + left, 1 - upright);
                offer(end_row + up, end_col + left, 1 - upright);
            }
        }
    }
    -1
}

/// Reads a list of lists of numbers.
fn number_rows(text: &str) -> Vec<Vec<i32>> {
    let numbers = |row: &str| {
        row.split(['[', ']', ',']).filter_map(|word| word.trim().parse().ok()).collect()
    };
    text.split("],").map(numbers).collect()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    println!("{}", solution(&number_rows(&input)));
}
