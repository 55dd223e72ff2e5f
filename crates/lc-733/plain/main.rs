//! The flood paints a cell, and then calls itself for each neighbour of the old colour.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and what it uses.

use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn paint(image: &mut [Vec<i32>], row: usize, col: usize, color: i32) {
    let (rows, cols, old) = (image.len(), image[0].len(), image[row][col]);
    image[row][col] = color;
    for (down, right) in STEPS {
        let (next_row, next_col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if next_row < rows && next_col < cols && image[next_row][next_col] == old {
            paint(image, next_row, next_col, color);
        }
    }
}

struct Solution;

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        // Paint of the same colour would mark nothing, and the flood would never end.
        if image[sr as usize][sc as usize] != color {
            paint(&mut image, sr as usize, sc as usize, color);
        }
        image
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
    let lines: Vec<&str> = input.lines().collect();
    let [row, col, color] = [1, 2, 3].map(|line| lines[line].parse().unwrap());
    let image = Solution::flood_fill(number_rows(lines[0]), row, col, color);
    println!("{}", format!("{image:?}").replace(' ', ""));
}
