//! A breadth-first search over the cells on which the robot can stop.
//!
//! `main` only reads the arguments, so that this is a whole program to race.

use std::collections::VecDeque;
use std::io;

fn solution(rows: &[&str]) -> Option<i32> {
    // A border of walls stops each slide at the edge.
    let width = rows[0].len() + 2;
    let mut board = vec![b'D'; (rows.len() + 2) * width];
    for (line, row) in board.chunks_mut(width).skip(1).zip(rows) {
        line[1..width - 1].copy_from_slice(row.as_bytes());
    }

    let start = board.iter().position(|&symbol| symbol == b'R')?;
    let mut has_stopped = vec![false; board.len()];
    has_stopped[start] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, moves)) = queue.pop_front() {
        if board[cell] == b'G' {
            return Some(moves);
        }
        for step in [-(width as isize), width as isize, -1, 1] {
            let mut stop = cell;
            while board[stop.wrapping_add_signed(step)] != b'D' {
                stop = stop.wrapping_add_signed(step);
            }
            if !has_stopped[stop] {
                has_stopped[stop] = true;
                queue.push_back((stop, moves + 1));
            }
        }
    }
    None
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let rows: Vec<&str> = input.split('"').skip(1).step_by(2).collect();
    println!("{}", solution(&rows).unwrap_or(-1));
}
