//! A breadth-first search in which the start already counts as one cell.
//!
//! `main` only reads the arguments, so that this is a whole program to race.

use std::collections::VecDeque;
use std::io;

fn solution(maps: &[Vec<i32>]) -> i32 {
    // A border of walls spares each step a check of the bounds.
    let (rows, cols) = (maps.len(), maps[0].len());
    let width = cols + 2;
    let mut maze = vec![0; (rows + 2) * width];
    for (line, row) in maze.chunks_mut(width).skip(1).zip(maps) {
        line[1..=cols].copy_from_slice(row);
    }

    let (start, goal) = (width + 1, rows * width + cols);
    maze[start] = 0;
    let mut queue = VecDeque::from([(start, 1)]);
    while let Some((cell, length)) = queue.pop_front() {
        if cell == goal {
            return length;
        }
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if maze[next] == 1 {
                // Closing the cell now keeps it from entering the queue twice.
                maze[next] = 0;
                queue.push_back((next, length + 1));
            }
        }
    }
    -1
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let digits = |row: &str| {
        row.bytes().filter(u8::is_ascii_digit).map(|digit| i32::from(digit - b'0')).collect()
    };
    let grid: Vec<Vec<i32>> = input.split("],").map(digits).collect();
    println!("{}", solution(&grid));
}
