//! A free move goes to the front of the queue, and a move of one second goes to the back.

use std::collections::VecDeque;
use std::io;

/// A route that goes past 100,000 is never faster than the best one that does not.
const LAST: usize = 100_000;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (start, goal) = (number(), number());

    let mut seconds = vec![u32::MAX; LAST + 1];
    seconds[start] = 0;
    let mut queue = VecDeque::from([start]);
    // A position's time is final when it leaves the queue, and not when it enters.
    while let Some(position) = queue.pop_front().filter(|&position| position != goal) {
        let (now, leap) = (seconds[position], 2 * position);
        if leap <= LAST && now < seconds[leap] {
            seconds[leap] = now;
            queue.push_front(leap);
        }
        for next in [position.saturating_sub(1), position + 1] {
            if next <= LAST && now + 1 < seconds[next] {
                seconds[next] = now + 1;
                queue.push_back(next);
            }
        }
    }
    println!("{}", seconds[goal]);
}
