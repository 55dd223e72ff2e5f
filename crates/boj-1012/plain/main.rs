//! One worm guards a whole group of cabbages, so the answer is the number of groups.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let mut queue = VecDeque::new();
    for _ in 0..number() {
        let (cols, rows, cabbages) = (number(), number(), number());
        // An empty border spares each step a check of the bounds.
        let width = cols + 2;
        let mut unguarded = vec![false; (rows + 2) * width];
        for _ in 0..cabbages {
            let (col, row) = (number(), number());
            unguarded[(row + 1) * width + col + 1] = true;
        }

        let mut worms = 0;
        for first in 0..unguarded.len() {
            if !unguarded[first] {
                continue;
            }
            worms += 1;
            unguarded[first] = false;
            queue.push_back(first);
            while let Some(cell) = queue.pop_front() {
                for next in [cell - width, cell + width, cell - 1, cell + 1] {
                    if unguarded[next] {
                        unguarded[next] = false;
                        queue.push_back(next);
                    }
                }
            }
        }
        println!("{worms}");
    }
}
