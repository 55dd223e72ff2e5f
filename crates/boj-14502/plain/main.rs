//! The laboratory is small enough to try every three walls, with one search for each try.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `1` spares each step a check of the bounds.
    let width = cols + 2;
    let mut lab = vec![b'1'; (rows + 2) * width];
    for line in lab.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].fill_with(|| words.next().unwrap().as_bytes()[0]);
    }

    let cells_with =
        |symbol: u8| -> Vec<usize> { (0..lab.len()).filter(|&cell| lab[cell] == symbol).collect() };
    let (empty, viruses) = (cells_with(b'0'), cells_with(b'2'));
    // All the tries share one copy and one queue, so that none of them asks for memory.
    let (mut trial, mut queue) = (lab.clone(), VecDeque::new());
    let mut most_safe = 0;
    for first in 0..empty.len() {
        for second in 0..first {
            for third in 0..second {
                trial.copy_from_slice(&lab);
                for wall in [first, second, third] {
                    trial[empty[wall]] = b'1';
                }
                let mut safe = empty.len() - 3;
                queue.extend(viruses.iter().copied());
                while let Some(cell) = queue.pop_front() {
                    for next in [cell - width, cell + width, cell - 1, cell + 1] {
                        if trial[next] == b'0' {
                            trial[next] = b'2';
                            safe -= 1;
                            queue.push_back(next);
                        }
                    }
                }
                most_safe = most_safe.max(safe);
            }
        }
    }
    println!("{most_safe}");
}
