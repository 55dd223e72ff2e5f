//! A breadth-first search whose moves are the eight jumps of a knight.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    for _ in 0..number() {
        let side = number();
        // A border two squares thick spares each jump a check of the bounds.
        let width = side + 4;
        let mut is_free = vec![false; width * width];
        for line in is_free.chunks_mut(width).skip(2).take(side) {
            line[2..side + 2].fill(true);
        }
        let mut square = || (number() + 2) * width + number() + 2;
        let (start, goal) = (square(), square());

        is_free[start] = false;
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cell, jumps)) = queue.pop_front() {
            if cell == goal {
                println!("{jumps}");
                break;
            }
            for jump in [width - 2, width + 2, 2 * width - 1, 2 * width + 1] {
                for next in [cell - jump, cell + jump] {
                    if is_free[next] {
                        is_free[next] = false;
                        queue.push_back((next, jumps + 1));
                    }
                }
            }
        }
    }
}
