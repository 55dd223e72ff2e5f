//! A search climbs from the shore of each ocean, against the flow of the water.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and what it uses.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Tells for each cell whether its water reaches this row or this column.
fn climb(heights: &[Vec<i32>], shore_row: usize, shore_col: usize) -> Vec<Vec<bool>> {
    let (rows, cols) = (heights.len(), heights[0].len());
    let shore = (0..rows).map(|row| (row, shore_col)).chain((0..cols).map(|col| (shore_row, col)));
    let (mut drains, mut queue) = (vec![vec![false; cols]; rows], VecDeque::from_iter(shore));
    queue.iter().for_each(|&(row, col)| drains[row][col] = true);
    while let Some((row, col)) = queue.pop_front() {
        for (down, right) in STEPS {
            let (next_row, next_col) =
                (usize::wrapping_add_signed(row, down), usize::wrapping_add_signed(col, right));
            if next_row < rows
                && next_col < cols
                && !drains[next_row][next_col]
                && heights[next_row][next_col] >= heights[row][col]
            {
                drains[next_row][next_col] = true;
                queue.push_back((next_row, next_col));
            }
        }
    }
    drains
}

struct Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let (pacific, atlantic) = (climb(&heights, 0, 0), climb(&heights, rows - 1, cols - 1));
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let both = cells.filter(|&(row, col)| pacific[row][col] && atlantic[row][col]);
        both.map(|(row, col)| vec![row as i32, col as i32]).collect()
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
    let cells = Solution::pacific_atlantic(number_rows(&input));
    println!("{}", format!("{cells:?}").replace(' ', ""));
}
