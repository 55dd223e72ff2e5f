//! Each cell remembers the move that reached it, and the route is read back from B.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `#` spares each step a check of the bounds.
    let width = cols + 2;
    let mut maze = vec![b'#'; (rows + 2) * width];
    for line in maze.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
    }

    let start = maze.iter().position(|&symbol| symbol == b'A').unwrap();
    let goal = maze.iter().position(|&symbol| symbol == b'B').unwrap();
    maze[goal] = b'.';
    let mut queue = VecDeque::from([start]);
    while maze[goal] == b'.' {
        let Some(cell) = queue.pop_front() else {
            println!("NO");
            return;
        };
        for (next, letter) in
            [(cell - width, b'U'), (cell + width, b'D'), (cell - 1, b'L'), (cell + 1, b'R')]
        {
            if maze[next] == b'.' {
                // The move's letter takes the place of the floor, and so marks the cell too.
                maze[next] = letter;
                queue.push_back(next);
            }
        }
    }

    let (mut cell, mut route) = (goal, Vec::new());
    while cell != start {
        route.push(maze[cell]);
        cell = match maze[cell] {
            b'U' => cell + width,
            b'D' => cell - width,
            b'L' => cell + 1,
            _ => cell - 1,
        };
    }
    route.reverse();
    println!("YES\n{}\n{}", route.len(), String::from_utf8_lossy(&route));
}
