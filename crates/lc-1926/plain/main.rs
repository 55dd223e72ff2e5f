//! The first exit that leaves the queue is the nearest.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and what it uses.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

struct Solution;

impl Solution {
    pub fn nearest_exit(maze: Vec<Vec<char>>, entrance: Vec<i32>) -> i32 {
        let (rows, cols) = (maze.len(), maze[0].len());
        let (row, col) = (entrance[0] as usize, entrance[1] as usize);
        // -1 means that no route has reached the cell yet.
        let mut moves = vec![vec![-1; cols]; rows];
        moves[row][col] = 0;
        let mut queue = VecDeque::from([(row, col)]);
        while let Some((row, col)) = queue.pop_front() {
            let is_on_edge = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
            if is_on_edge && moves[row][col] > 0 {
                return moves[row][col];
            }
            for (down, right) in STEPS {
                let (next_row, next_col) =
                    (usize::wrapping_add_signed(row, down), usize::wrapping_add_signed(col, right));
                if next_row < rows
                    && next_col < cols
                    && maze[next_row][next_col] == '.'
                    && moves[next_row][next_col] == -1
                {
                    moves[next_row][next_col] = moves[row][col] + 1;
                    queue.push_back((next_row, next_col));
                }
            }
        }
        -1
    }
}

/// Reads a list of lists of numbers.
fn number_rows(text: &str) -> Vec<Vec<i32>> {
    let numbers = |row: &str| {
        row.split(['[', ']', ',']).filter_map(|word| word.trim().parse().ok()).collect()
    };
    text.split("],").map(numbers).collect()
}

/// Reads a list of lists of characters.
fn character_rows(text: &str) -> Vec<Vec<char>> {
    let characters = |row: &str| row.split('"').skip(1).step_by(2).flat_map(str::chars).collect();
    text.split("],").map(characters).collect()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let (maze, entrance) = input.split_once('\n').unwrap();
    println!("{}", Solution::nearest_exit(character_rows(maze), number_rows(entrance).remove(0)));
}
