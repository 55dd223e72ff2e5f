//! A state is a cell together with the time, since the time says where the walls are.

use std::collections::VecDeque;
use std::io;

const SIDE: usize = 8;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let board: Vec<u8> = input.split_ascii_whitespace().flat_map(str::bytes).collect();
    // A wall that is here now began as many rows higher as seconds have passed.
    let is_wall = |row: usize, col: usize, time: usize| {
        row >= time && board[(row - time) * SIDE + col] == b'#'
    };
    // The line itself is among these, for a walker who stays in place.
    let near = |line: usize| line.saturating_sub(1)..SIDE.min(line + 2);

    let mut seen = [[[false; SIDE]; SIDE]; SIDE + 1];
    let mut queue = VecDeque::from([(SIDE - 1, 0, 0)]);
    while let Some((row, col, time)) = queue.pop_front() {
        // Once the last wall has dropped off the board, the way is free.
        if time == SIDE {
            println!("1");
            return;
        }
        for (row, col) in near(row).flat_map(|row| near(col).map(move |col| (row, col))) {
            let is_hit = is_wall(row, col, time) || is_wall(row, col, time + 1);
            if !is_hit && !seen[time + 1][row][col] {
                seen[time + 1][row][col] = true;
                queue.push_back((row, col, time + 1));
            }
        }
    }
    println!("0");
}
