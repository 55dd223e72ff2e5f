//! A step onto an open cell goes to the front of the queue, and one onto a wall to the back.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (cols, rows) = (number(), number());

    // A border of `#` spares each step a check of the bounds.
    let width = cols + 2;
    let mut maze = vec![b'#'; (rows + 2) * width];
    for line in maze.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
    }

    let (start, goal) = (width + 1, rows * width + cols);
    maze[start] = b'#';
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, broken)) = queue.pop_front() {
        if cell == goal {
            println!("{broken}");
            return;
        }
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            // A cell costs the same from every side, so the first offer is the best and closes it.
            match std::mem::replace(&mut maze[next], b'#') {
                b'0' => queue.push_front((next, broken)),
                b'1' => queue.push_back((next, broken + 1)),
                _ => {}
            }
        }
    }
}
