//! Each room is labelled and measured once. A wall then adds up the rooms beside it.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `1` spares each step a check of the bounds.
    let width = cols + 2;
    let mut maze = vec![b'1'; (rows + 2) * width];
    for line in maze.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
    }

    // Walls keep the label 0, and add nothing.
    let (mut room, mut sizes) = (vec![0_u32; maze.len()], vec![0_u32]);
    let mut queue = VecDeque::new();
    for first in 0..maze.len() {
        if maze[first] != b'0' || room[first] != 0 {
            continue;
        }
        let (label, mut size) = (sizes.len() as u32, 0);
        room[first] = label;
        queue.push_back(first);
        while let Some(cell) = queue.pop_front() {
            size += 1;
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if maze[next] == b'0' && room[next] == 0 {
                    room[next] = label;
                    queue.push_back(next);
                }
            }
        }
        sizes.push(size);
    }

    let mut out = String::with_capacity(maze.len());
    for row in 1..=rows {
        for cell in row * width + 1..=row * width + cols {
            let mut reach = 0;
            if room[cell] == 0 {
                let beside =
                    [room[cell - width], room[cell + width], room[cell - 1], room[cell + 1]];
                reach = 1;
                for (side, label) in beside.iter().enumerate() {
                    // A room counts once, even if it touches two sides of the wall.
                    if !beside[..side].contains(label) {
                        reach += sizes[*label as usize];
                    }
                }
            }
            out.push(char::from(b'0' + (reach % 10) as u8));
        }
        out.push('\n');
    }
    print!("{out}");
}
