//! Each position remembers the one before it, and the route is read back from K.

use std::collections::VecDeque;
use std::fmt::Write;
use std::io;

/// A route that goes past 100,000 is never faster than the best one that does not.
const LAST: u32 = 100_000;
const NOT_REACHED: u32 = u32::MAX;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<u32>().unwrap();
    let (start, goal) = (number(), number());

    let mut previous = vec![NOT_REACHED; LAST as usize + 1];
    previous[start as usize] = start;
    let mut queue = VecDeque::from([start]);
    while previous[goal as usize] == NOT_REACHED {
        let position = queue.pop_front().unwrap();
        for next in [position.saturating_sub(1), position + 1, 2 * position] {
            if next <= LAST && previous[next as usize] == NOT_REACHED {
                previous[next as usize] = position;
                queue.push_back(next);
            }
        }
    }

    let (mut position, mut route) = (goal, Vec::new());
    while position != start {
        route.push(position);
        position = previous[position as usize];
    }
    let mut out = format!("{}\n{start}", route.len());
    for position in route.iter().rev() {
        write!(out, " {position}").unwrap();
    }
    println!("{out}");
}
