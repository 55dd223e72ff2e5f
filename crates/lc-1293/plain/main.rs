//! A cell is searched again only by a route that has more breaks left.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and the imports.

use std::collections::VecDeque;
use std::io;

struct Solution;

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        // No budget can pay for a cell of the border.
        let (rows, cols) = (grid.len(), grid[0].len());
        let width = cols + 2;
        let mut price = vec![k + 1; (rows + 2) * width];
        for (line, row) in price.chunks_mut(width).skip(1).zip(&grid) {
            line[1..=cols].copy_from_slice(row);
        }

        let (start, goal) = (width + 1, rows * width + cols);
        let mut most_left = vec![-1; price.len()];
        most_left[start] = k;
        let mut queue = VecDeque::from([(start, k, 0)]);
        while let Some((cell, left, moves)) = queue.pop_front() {
            if cell == goal {
                return moves;
            }
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if left - price[next] > most_left[next] {
                    most_left[next] = left - price[next];
                    queue.push_back((next, most_left[next], moves + 1));
                }
            }
        }
        -1
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let (list, k) = input.split_once('\n').unwrap();
    let digits = |row: &str| {
        row.bytes().filter(u8::is_ascii_digit).map(|digit| i32::from(digit - b'0')).collect()
    };
    let grid: Vec<Vec<i32>> = list.split("],").map(digits).collect();
    println!("{}", Solution::shortest_path(grid, k.trim().parse().unwrap()));
}
