//! One search starts from all the zeros at once.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and the imports.

use std::collections::VecDeque;
use std::io;

struct Solution;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        // -1 means "not reached". The border holds something else, so no step enters it.
        let (rows, width) = (mat.len(), mat[0].len() + 2);
        let mut moves = vec![i32::MAX; (rows + 2) * width];
        for (line, row) in moves.chunks_mut(width).skip(1).zip(&mat) {
            line[1..].iter_mut().zip(row).for_each(|(moves, cell)| *moves = -cell);
        }

        let mut queue: VecDeque<usize> =
            (0..moves.len()).filter(|&cell| moves[cell] == 0).collect();
        while let Some(cell) = queue.pop_front() {
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if moves[next] == -1 {
                    moves[next] = moves[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        moves.chunks(width).skip(1).take(rows).map(|line| line[1..width - 1].to_vec()).collect()
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let digits = |row: &str| {
        row.bytes().filter(u8::is_ascii_digit).map(|digit| i32::from(digit - b'0')).collect()
    };
    let grid: Vec<Vec<i32>> = input.split("],").map(digits).collect();
    println!("{}", format!("{:?}", Solution::update_matrix(grid)).replace(' ', ""));
}
