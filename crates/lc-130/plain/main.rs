//! One search from the edge finds the cells that are safe. All the others become X.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and what it uses.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const SAFE: char = 'S';

struct Solution;

impl Solution {
    pub fn solve(board: &mut [Vec<char>]) {
        let (rows, cols) = (board.len(), board[0].len());
        let mut queue = VecDeque::new();
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let is_on_edge = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
            if is_on_edge && board[row][col] == 'O' {
                board[row][col] = SAFE;
                queue.push_back((row, col));
            }
        }
        while let Some((row, col)) = queue.pop_front() {
            for (down, right) in STEPS {
                let (next_row, next_col) =
                    (usize::wrapping_add_signed(row, down), usize::wrapping_add_signed(col, right));
                if next_row < rows && next_col < cols && board[next_row][next_col] == 'O' {
                    board[next_row][next_col] = SAFE;
                    queue.push_back((next_row, next_col));
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
    }
}

/// Reads a list of lists of characters.
fn character_rows(text: &str) -> Vec<Vec<char>> {
    let characters = |row: &str| row.split('"').skip(1).step_by(2).flat_map(str::chars).collect();
    text.split("],").map(characters).collect()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut board = character_rows(&input);
    Solution::solve(&mut board);
    println!("{}", format!("{board:?}").replace(' ', "").replace('\'', "\""));
}
