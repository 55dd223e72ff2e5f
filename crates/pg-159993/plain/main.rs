//! One search leads to the lever, and a second leads from there to the exit.
//!
//! `main` only reads the arguments, so that this is a whole program to race.

use std::collections::VecDeque;
use std::io;

/// It takes a maze of its own, since it closes each cell that it reaches.
fn fewest_moves(mut maze: Vec<u8>, width: usize, start: u8, goal: u8) -> Option<i32> {
    let start = maze.iter().position(|&symbol| symbol == start)?;
    maze[start] = b'X';
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, moves)) = queue.pop_front() {
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if maze[next] == goal {
                return Some(moves + 1);
            }
            if maze[next] != b'X' {
                maze[next] = b'X';
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

fn solution(maps: &[&str]) -> Option<i32> {
    // A border of walls spares each step a check of the bounds.
    let width = maps[0].len() + 2;
    let mut maze = vec![b'X'; (maps.len() + 2) * width];
    for (line, row) in maze.chunks_mut(width).skip(1).zip(maps) {
        line[1..width - 1].copy_from_slice(row.as_bytes());
    }
    Some(fewest_moves(maze.clone(), width, b'S', b'L')? + fewest_moves(maze, width, b'L', b'E')?)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let rows: Vec<&str> = input.split('"').skip(1).step_by(2).collect();
    println!("{}", solution(&rows).unwrap_or(-1));
}
