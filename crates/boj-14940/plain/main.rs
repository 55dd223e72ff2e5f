//! One search from the target gives the distance of every cell.

use std::collections::VecDeque;
use std::fmt::Write;
use std::io;

const NOT_REACHED: i32 = -1;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `0` spares each step a check of the bounds.
    let width = cols + 2;
    let mut map = vec![b'0'; (rows + 2) * width];
    for line in map.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].fill_with(|| words.next().unwrap().as_bytes()[0]);
    }

    // Each cell starts with what is printed if the search never enters it.
    let mut distance: Vec<i32> =
        map.iter().map(|&symbol| if symbol == b'1' { NOT_REACHED } else { 0 }).collect();
    let mut queue = VecDeque::from([map.iter().position(|&symbol| symbol == b'2').unwrap()]);
    while let Some(cell) = queue.pop_front() {
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if distance[next] == NOT_REACHED {
                distance[next] = distance[cell] + 1;
                queue.push_back(next);
            }
        }
    }

    // A million calls of `print!` would take longer than the search.
    let mut out = String::new();
    for line in distance.chunks(width).skip(1).take(rows) {
        for moves in &line[1..=cols] {
            write!(out, "{moves} ").unwrap();
        }
        out.pop();
        out.push('\n');
    }
    print!("{out}");
}
