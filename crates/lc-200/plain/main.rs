//! Each cell of land that no search has reached yet starts a new island.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and what it uses.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

struct Solution;

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let (mut islands, mut queue) = (0, VecDeque::new());
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            if grid[row][col] != '1' {
                continue;
            }
            islands += 1;
            grid[row][col] = '0';
            queue.push_back((row, col));
            while let Some((row, col)) = queue.pop_front() {
                for (down, right) in STEPS {
                    let (next_row, next_col) = (
                        usize::wrapping_add_signed(row, down),
                        usize::wrapping_add_signed(col, right),
                    );
                    if next_row < rows && next_col < cols && grid[next_row][next_col] == '1' {
                        grid[next_row][next_col] = '0';
                        queue.push_back((next_row, next_col));
                    }
                }
            }
        }
        islands
    }
}

/// Reads a list of lists of characters.
fn character_rows(text: &str) -> Vec<Vec<char>> {
    let characters = |row: &str| row.split('"').skip(1).step_by(2).flat_map(str::chars).collect();
    text.split("],").map(characters).collect()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    println!("{}", Solution::num_islands(character_rows(&input)));
}
