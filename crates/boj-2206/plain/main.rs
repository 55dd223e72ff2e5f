//! A state is a cell together with the number of walls broken on the way to it, 0 or 1.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `2` spares each step a check of the bounds.
    let width = cols + 2;
    let mut maze = vec![b'2'; (rows + 2) * width];
    for line in maze.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
    }

    // The border counts as two walls, so no route can enter it.
    let (start, goal) = (width + 1, rows * width + cols);
    let mut seen = vec![[false; 2]; maze.len()];
    seen[start][0] = true;
    let mut queue = VecDeque::from([(start, 0_u8, 1_u32)]);
    while let Some((cell, broken, length)) = queue.pop_front() {
        if cell == goal {
            println!("{length}");
            return;
        }
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            let next_broken = broken + (maze[next] - b'0');
            if next_broken <= 1 && !seen[next][usize::from(next_broken)] {
                seen[next][usize::from(next_broken)] = true;
                queue.push_back((next, next_broken, length + 1));
            }
        }
    }
    println!("-1");
}
