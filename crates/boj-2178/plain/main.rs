//! A breadth-first search in which the start already counts as one cell.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `0` spares each step a check of the bounds.
    let width = cols + 2;
    let mut maze = vec![b'0'; (rows + 2) * width];
    for line in maze.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
    }

    let (start, goal) = (width + 1, rows * width + cols);
    maze[start] = b'0';
    let mut queue = VecDeque::from([(start, 1)]);
    while let Some((cell, length)) = queue.pop_front() {
        if cell == goal {
            println!("{length}");
            return;
        }
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if maze[next] == b'1' {
                // Closing the cell now keeps it from entering the queue twice.
                maze[next] = b'0';
                queue.push_back((next, length + 1));
            }
        }
    }
    println!("-1");
}
