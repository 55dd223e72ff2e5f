//! The fire and the runner share one queue, with the fire in front so that it wins ties.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `O` spares each step a check of the bounds.
    let width = cols + 2;
    let mut maze = vec![b'O'; (rows + 2) * width];
    for line in maze.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
    }

    let fires = (0..maze.len()).filter(|&cell| maze[cell] == b'F');
    let mut queue: VecDeque<(usize, u32)> = fires.map(|cell| (cell, 0)).collect();
    queue.push_back((maze.iter().position(|&symbol| symbol == b'J').unwrap(), 0));
    while let Some((cell, minute)) = queue.pop_front() {
        let who = maze[cell];
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            // Fire that only follows J's steps can never overtake, so it stops there.
            if maze[next] == b'.' {
                maze[next] = who;
                queue.push_back((next, minute + 1));
            } else if maze[next] == b'O' && who == b'J' {
                println!("{}", minute + 1);
                return;
            }
        }
    }
    println!("IMPOSSIBLE");
}
