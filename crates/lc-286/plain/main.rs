//! One search starts from all the gates at once, and writes its distances into the rooms.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and what it uses.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const GATE: i32 = 0;
const ROOM: i32 = i32::MAX;

struct Solution;

impl Solution {
    pub fn walls_and_gates(rooms: &mut [Vec<i32>]) {
        let (rows, cols) = (rooms.len(), rooms[0].len());
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let mut queue: VecDeque<_> = cells.filter(|&(row, col)| rooms[row][col] == GATE).collect();
        while let Some((row, col)) = queue.pop_front() {
            for (down, right) in STEPS {
                let (next_row, next_col) =
                    (usize::wrapping_add_signed(row, down), usize::wrapping_add_signed(col, right));
                if next_row < rows && next_col < cols && rooms[next_row][next_col] == ROOM {
                    rooms[next_row][next_col] = rooms[row][col] + 1;
                    queue.push_back((next_row, next_col));
                }
            }
        }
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
    let mut rooms = number_rows(&input);
    Solution::walls_and_gates(&mut rooms);
    println!("{}", format!("{rooms:?}").replace(' ', ""));
}
