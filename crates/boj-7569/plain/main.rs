//! One search starts from all the ripe tomatoes at once, and also moves between floors.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (cols, rows, floors) = (number(), number(), number());

    // A border of empty slots spares each step a check of the bounds.
    let width = cols + 2;
    let area = (rows + 2) * width;
    let mut slots = vec![b'-'; (floors + 2) * area];
    for floor in slots.chunks_mut(area).skip(1).take(floors) {
        for line in floor.chunks_mut(width).skip(1).take(rows) {
            line[1..=cols].fill_with(|| words.next().unwrap().as_bytes()[0]);
        }
    }

    let ripe = (0..slots.len()).filter(|&cell| slots[cell] == b'1');
    let mut queue: VecDeque<(usize, i32)> = ripe.map(|cell| (cell, 0)).collect();
    let mut last_day = 0;
    while let Some((cell, day)) = queue.pop_front() {
        last_day = day;
        for next in [cell - width, cell + width, cell - 1, cell + 1, cell - area, cell + area] {
            if slots[next] == b'0' {
                slots[next] = b'1';
                queue.push_back((next, day + 1));
            }
        }
    }
    println!("{}", if slots.contains(&b'0') { -1 } else { last_day });
}
