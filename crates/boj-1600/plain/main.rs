//! A later route to a cell is worth following only if it has more jumps left.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (jumps, cols, rows) = (number(), number(), number());

    // No route has more jumps left than an obstacle's entry, so none enters it. A border of obstacles,
    // two cells thick, spares each move a check of the bounds.
    let width = cols + 4;
    let mut most_left = vec![i8::MAX; (rows + 4) * width];
    for line in most_left.chunks_mut(width).skip(2).take(rows) {
        line[2..cols + 2].fill_with(|| if words.next() == Some("0") { -1 } else { i8::MAX });
    }

    let (start, goal) = (2 * width + 2, (rows + 1) * width + cols + 1);
    most_left[start] = jumps as i8;
    let mut queue = VecDeque::from([(start, jumps as i8, 0_u32)]);
    while let Some((cell, left, moves)) = queue.pop_front() {
        if cell == goal {
            println!("{moves}");
            return;
        }
        let mut offer = |offset: usize, next_left: i8| {
            for next in [cell - offset, cell + offset] {
                if next_left > most_left[next] {
                    most_left[next] = next_left;
                    queue.push_back((next, next_left, moves + 1));
                }
            }
        };
        offer(1, left);
        offer(width, left);
        if left > 0 {
            for jump in [width - 2, width + 2, 2 * width - 1, 2 * width + 1] {
                offer(jump, left - 1);
            }
        }
    }
    println!("-1");
}
