//! The board is laid out as a line, and a state is the number of a square.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and what it uses.

use std::collections::VecDeque;
use std::io;

struct Solution;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        // There is no square 0.
        let mut leads = vec![-1];
        for (up, mut line) in board.into_iter().rev().enumerate() {
            if up % 2 == 1 {
                line.reverse();
            }
            leads.extend(line);
        }

        // -1 means that no move has ended on the square yet.
        let mut moves = vec![-1; leads.len()];
        moves[1] = 0;
        let mut queue = VecDeque::from([1]);
        while let Some(square) = queue.pop_front() {
            for (landing, &lead) in leads.iter().enumerate().skip(square + 1).take(6) {
                let end = if lead == -1 { landing } else { lead as usize };
                if moves[end] == -1 {
                    moves[end] = moves[square] + 1;
                    queue.push_back(end);
                }
            }
        }
        moves[leads.len() - 1]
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
    println!("{}", Solution::snakes_and_ladders(number_rows(&input)));
}
