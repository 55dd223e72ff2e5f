//! One search starts from all the ripe tomatoes at once.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (cols, rows) = (number(), number());

    // A border of `-` spares each step a check of the bounds.
    let width = cols + 2;
    let mut tray = vec![b'-'; (rows + 2) * width];
    for line in tray.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].fill_with(|| words.next().unwrap().as_bytes()[0]);
    }

    let ripe = (0..tray.len()).filter(|&cell| tray[cell] == b'1');
    let mut queue: VecDeque<(usize, i32)> = ripe.map(|cell| (cell, 0)).collect();
    let mut last_day = 0;
    while let Some((cell, day)) = queue.pop_front() {
        last_day = day;
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if tray[next] == b'0' {
                tray[next] = b'1';
                queue.push_back((next, day + 1));
            }
        }
    }
    // The last tomato to leave the queue is the last to ripen.
    println!("{}", if tray.contains(&b'0') { -1 } else { last_day });
}
