//! A breadth-first search with eight steps, in which the start counts as one cell.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and the imports.

use std::collections::VecDeque;
use std::io;

struct Solution;

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        // No move leads onto the start, so nothing else checks it.
        if grid[0][0] == 1 {
            return -1;
        }
        // A border of walls spares each step a check of the bounds.
        let width = grid.len() + 2;
        let mut maze = vec![1; width * width];
        for (line, row) in maze.chunks_mut(width).skip(1).zip(&grid) {
            line[1..width - 1].copy_from_slice(row);
        }

        let (start, goal) = (width + 1, width * width - width - 2);
        maze[start] = 1;
        let mut queue = VecDeque::from([(start, 1)]);
        while let Some((cell, length)) = queue.pop_front() {
            if cell == goal {
                return length;
            }
            let (above, below) = (cell - width, cell + width);
            for next in
                [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
            {
                if maze[next] == 0 {
                    maze[next] = 1;
                    queue.push_back((next, length + 1));
                }
            }
        }
        -1
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let digits = |row: &str| {
        row.bytes().filter(u8::is_ascii_digit).map(|digit| i32::from(digit - b'0')).collect()
    };
    let grid: Vec<Vec<i32>> = input.split("],").map(digits).collect();
    println!("{}", Solution::shortest_path_binary_matrix(grid));
}
