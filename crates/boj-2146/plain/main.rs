//! All the islands grow at once, and a bridge lies wherever two of them meet.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let side: usize = words.next().unwrap().parse().unwrap();

    // A border of `#` spares each step a check of the bounds.
    let width = side + 2;
    let mut map = vec![b'#'; (side + 2) * width];
    for line in map.chunks_mut(width).skip(1).take(side) {
        line[1..=side].fill_with(|| words.next().unwrap().as_bytes()[0]);
    }

    // An island is named after its first cell. Sea that no island has reached has the owner 0.
    let mut owner = vec![0; map.len()];
    let (mut queue, mut growing) = (VecDeque::new(), VecDeque::new());
    for first in 0..map.len() {
        if map[first] != b'1' || owner[first] != 0 {
            continue;
        }
        owner[first] = first;
        queue.push_back(first);
        while let Some(cell) = queue.pop_front() {
            growing.push_back(cell);
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if map[next] == b'1' && owner[next] == 0 {
                    owner[next] = first;
                    queue.push_back(next);
                }
            }
        }
    }

    let (mut distance, mut shortest) = (vec![0; map.len()], u32::MAX);
    while let Some(cell) = growing.pop_front() {
        // The first meeting is not always the shortest, but no later cell can beat this bound.
        if 2 * distance[cell] >= shortest {
            break;
        }
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if owner[next] == 0 && map[next] == b'0' {
                owner[next] = owner[cell];
                distance[next] = distance[cell] + 1;
                growing.push_back(next);
            } else if owner[next] != 0 && owner[next] != owner[cell] {
                shortest = shortest.min(distance[cell] + distance[next]);
            }
        }
    }
    println!("{shortest}");
}
