//! Each search erases one island, and counts its cells.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and what it uses.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

struct Solution;

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let (mut largest, mut queue) = (0, VecDeque::new());
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            if grid[row][col] != 1 {
                continue;
            }
            let mut area = 0;
            grid[row][col] = 0;
            queue.push_back((row, col));
            while let Some((row, col)) = queue.pop_front() {
                area += 1;
                for (down, right) in STEPS {
                    let (next_row, next_col) = (
                        usize::wrapping_add_signed(row, down),
                        usize::wrapping_add_signed(col, right),
                    );
                    if next_row < rows && next_col < cols && grid[next_row][next_col] == 1 {
                        grid[next_row][next_col] = 0;
                        queue.push_back((next_row, next_col));
                    }
                }
            }
            largest = largest.max(area);
        }
        largest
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
    println!("{}", Solution::max_area_of_island(number_rows(&input)));
}
