//! Dijkstra's search: the queue always gives out the cell that is cheapest to reach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    for test in 1.. {
        let side: usize = words.next().unwrap().parse().unwrap();
        if side == 0 {
            break;
        }

        // A border of `#` spares each step a check of the bounds.
        let width = side + 2;
        let mut cave = vec![b'#'; (side + 2) * width];
        for line in cave.chunks_mut(width).skip(1).take(side) {
            line[1..=side].fill_with(|| words.next().unwrap().as_bytes()[0]);
        }

        // A cell costs the same from every side, so the first offer is the best and closes it.
        let (start, goal) = (width + 1, side * width + side);
        let mut queue = BinaryHeap::from([Reverse((u32::from(cave[start] - b'0'), start))]);
        cave[start] = b'#';
        while let Some(Reverse((cost, cell))) = queue.pop() {
            if cell == goal {
                println!("Problem {test}: {cost}");
                break;
            }
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if cave[next] != b'#' {
                    queue.push(Reverse((cost + u32::from(cave[next] - b'0'), next)));
                    cave[next] = b'#';
                }
            }
        }
    }
}
