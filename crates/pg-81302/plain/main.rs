//! A search from each person goes two moves deep, and looks for another.
//!
//! `main` only reads the arguments, so that this is a whole program to race.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const TOO_CLOSE: i32 = 2;

/// Tells whether another person sits too close to this one.
fn has_company(room: &[&[u8]], row: usize, col: usize) -> bool {
    let (rows, cols) = (5, 5);
    // -1 means that no route has reached the cell yet.
    let mut moves = [[-1; 5]; 5];
    moves[row][col] = 0;
    let mut queue = VecDeque::from([(row, col)]);
    while let Some((row, col)) = queue.pop_front() {
        if moves[row][col] > 0 && room[row][col] == b'P' {
            return true;
        }
        if moves[row][col] == TOO_CLOSE {
            continue;
        }
        for (down, right) in STEPS {
            let (next_row, next_col) =
                (usize::wrapping_add_signed(row, down), usize::wrapping_add_signed(col, right));
            if next_row < rows
                && next_col < cols
                && room[next_row][next_col] != b'X'
                && moves[next_row][next_col] == -1
            {
                moves[next_row][next_col] = moves[row][col] + 1;
                queue.push_back((next_row, next_col));
            }
        }
    }
    false
}

fn keeps_distance(room: &[&[u8]]) -> bool {
    let mut cells = (0..5).flat_map(|row| (0..5).map(move |col| (row, col)));
    !cells.any(|(row, col)| room[row][col] == b'P' && has_company(room, row, col))
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let rows: Vec<&[u8]> = input.split('"').skip(1).step_by(2).map(str::as_bytes).collect();
    let verdicts: Vec<u8> = rows.chunks(5).map(|room| keeps_distance(room).into()).collect();
    println!("{}", format!("{verdicts:?}").replace(' ', ""));
}
