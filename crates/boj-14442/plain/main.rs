//! A later route to a cell is worth following only if it has broken fewer walls.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols, budget) = (number(), number(), number());

    // A border of `X` spares each step a check of the bounds.
    let width = cols + 2;
    let mut maze = vec![b'X'; (rows + 2) * width];
    for line in maze.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
    }

    // Starting at one more than the budget turns away a route that is over it. `X` is so far past `0` that the border is always over it.
    let (start, goal) = (width + 1, rows * width + cols);
    let mut fewest_broken = vec![budget as u8 + 1; maze.len()];
    fewest_broken[start] = 0;
    let mut queue = VecDeque::from([(start, 0_u8, 1_u32)]);
    while let Some((cell, broken, length)) = queue.pop_front() {
        if cell == goal {
            println!("{length}");
            return;
        }
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            let next_broken = broken + (maze[next] - b'0');
            if next_broken < fewest_broken[next] {
                fewest_broken[next] = next_broken;
                queue.push_back((next, next_broken, length + 1));
            }
        }
    }
    println!("-1");
}
