//! A state is a cell and a heading. Going straight is free, and a turn costs one mirror.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (cols, rows) = (number(), number());

    // A border of `*` spares each step a check of the bounds.
    let width = cols + 2;
    let mut room = vec![b'*'; (rows + 2) * width];
    for line in room.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
    }

    let start = room.iter().position(|&symbol| symbol == b'C').unwrap();
    let goal = room.iter().rposition(|&symbol| symbol == b'C').unwrap();
    // The laser may leave in any direction, so there are four starts.
    let mut mirrors = vec![[u16::MAX; 4]; room.len()];
    mirrors[start] = [0; 4];
    let mut queue: VecDeque<(usize, usize)> = (0..4).map(|heading| (start, heading)).collect();
    while let Some((cell, heading)) = queue.pop_front() {
        let so_far = mirrors[cell][heading];
        if cell == goal {
            println!("{so_far}");
            return;
        }
        for (way, next) in [cell - width, cell + width, cell - 1, cell + 1].into_iter().enumerate()
        {
            let needed = so_far + u16::from(way != heading);
            if room[next] == b'*' || needed >= mirrors[next][way] {
                continue;
            }
            mirrors[next][way] = needed;
            if way == heading {
                queue.push_front((next, way));
            } else {
                queue.push_back((next, way));
            }
        }
    }
}
