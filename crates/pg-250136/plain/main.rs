//! Each pool is searched once, and adds its size to every column that it lies in.
//!
//! `main` only reads the arguments, so that this is a whole program to race.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn solution(mut land: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (land.len(), land[0].len());
    let (mut totals, mut queue) = (vec![0; cols], VecDeque::new());
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        if land[row][col] != 1 {
            continue;
        }
        let (mut size, mut leftmost, mut rightmost) = (0, col, col);
        land[row][col] = 0;
        queue.push_back((row, col));
        while let Some((row, col)) = queue.pop_front() {
            size += 1;
            (leftmost, rightmost) = (leftmost.min(col), rightmost.max(col));
            for (down, right) in STEPS {
                let (next_row, next_col) =
                    (usize::wrapping_add_signed(row, down), usize::wrapping_add_signed(col, right));
                if next_row < rows && next_col < cols && land[next_row][next_col] == 1 {
                    land[next_row][next_col] = 0;
                    queue.push_back((next_row, next_col));
                }
            }
        }
        totals[leftmost..=rightmost].iter_mut().for_each(|total| *total += size);
    }
    totals.into_iter().max().unwrap()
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
    println!("{}", solution(number_rows(&input)));
}
