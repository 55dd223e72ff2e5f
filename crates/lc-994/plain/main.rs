//! One search starts from all the rotten oranges at once.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and what it uses.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let mut queue: VecDeque<_> = cells.filter(|&(row, col)| grid[row][col] == ROTTEN).collect();
        let (mut minute, mut latest) = (vec![vec![0; cols]; rows], 0);
        while let Some((row, col)) = queue.pop_front() {
            latest = minute[row][col];
            for (down, right) in STEPS {
                let (next_row, next_col) =
                    (usize::wrapping_add_signed(row, down), usize::wrapping_add_signed(col, right));
                if next_row < rows && next_col < cols && grid[next_row][next_col] == FRESH {
                    grid[next_row][next_col] = ROTTEN;
                    minute[next_row][next_col] = latest + 1;
                    queue.push_back((next_row, next_col));
                }
            }
        }
        if grid.iter().any(|line| line.contains(&FRESH)) { -1 } else { latest }
    }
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
    println!("{}", Solution::oranges_rotting(number_rows(&input)));
}
