//! One search for each group of houses counts the houses in it.

use std::collections::VecDeque;
use std::fmt::Write;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let side: usize = words.next().unwrap().parse().unwrap();

    // A border of `0` spares each step a check of the bounds.
    let width = side + 2;
    let mut town = vec![b'0'; (side + 2) * width];
    for line in town.chunks_mut(width).skip(1).take(side) {
        line[1..=side].copy_from_slice(words.next().unwrap().as_bytes());
    }

    let mut sizes = Vec::new();
    let mut queue = VecDeque::new();
    for first in 0..town.len() {
        if town[first] != b'1' {
            continue;
        }
        // Taking a house off the map marks it as reached.
        town[first] = b'0';
        queue.push_back(first);
        let mut houses = 0;
        while let Some(cell) = queue.pop_front() {
            houses += 1;
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if town[next] == b'1' {
                    town[next] = b'0';
                    queue.push_back(next);
                }
            }
        }
        sizes.push(houses);
    }

    sizes.sort_unstable();
    let mut out = sizes.len().to_string();
    for size in sizes {
        write!(out, "\n{size}").unwrap();
    }
    println!("{out}");
}
