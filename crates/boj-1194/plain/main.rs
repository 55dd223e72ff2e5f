//! A state is a cell together with the keys held, one bit for each key.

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

    // Six keys make 64 sets, so one word for a cell holds a bit for each set.
    let start = maze.iter().position(|&symbol| symbol == b'0').unwrap();
    let mut seen = vec![0_u64; maze.len()];
    seen[start] = 1;
    let mut queue = VecDeque::from([(start, 0_u8, 0_u32)]);
    while let Some((cell, keys, moves)) = queue.pop_front() {
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            let next_keys = match maze[next] {
                b'#' => continue,
                b'1' => return println!("{}", moves + 1),
                door @ b'A'..=b'F' if keys & (1 << (door - b'A')) == 0 => continue,
                key @ b'a'..=b'f' => keys | (1 << (key - b'a')),
                _ => keys,
            };
            if seen[next] & (1 << next_keys) == 0 {
                seen[next] |= 1 << next_keys;
                queue.push_back((next, next_keys, moves + 1));
            }
        }
    }
    println!("-1");
}
