//! A breadth-first search finds the fewest moves from corner to corner.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `0` spares each step a check of the bounds.
    let width = cols + 2;
    let mut grid = vec![b'0'; (rows + 2) * width];
    for line in grid.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].fill_with(|| words.next().unwrap().as_bytes()[0]);
    }

    let (start, goal) = (width + 1, rows * width + cols);
    grid[start] = b'0';
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, moves)) = queue.pop_front() {
        if cell == goal {
            println!("{moves}");
            return;
        }
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if grid[next] == b'1' {
                // Closing the cell now keeps it from entering the queue twice.
                grid[next] = b'0';
                queue.push_back((next, moves + 1));
            }
        }
    }
    println!("-1");
}
