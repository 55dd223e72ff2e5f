//! The groups of one colour are counted twice: as painted, and with green made red.

use std::collections::VecDeque;
use std::io;

/// Erases each area as it counts it.
fn count_areas(mut picture: Vec<u8>, width: usize) -> usize {
    let mut areas = 0;
    let mut queue = VecDeque::new();
    for first in 0..picture.len() {
        let colour = picture[first];
        if colour == b'.' {
            continue;
        }
        areas += 1;
        picture[first] = b'.';
        queue.push_back(first);
        while let Some(cell) = queue.pop_front() {
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if picture[next] == colour {
                    picture[next] = b'.';
                    queue.push_back(next);
                }
            }
        }
    }
    areas
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let side: usize = words.next().unwrap().parse().unwrap();

    // A border of `.` spares each step a check of the bounds.
    let width = side + 2;
    let mut picture = vec![b'.'; (side + 2) * width];
    for line in picture.chunks_mut(width).skip(1).take(side) {
        line[1..=side].copy_from_slice(words.next().unwrap().as_bytes());
    }

    let blurred =
        picture.iter().map(|&colour| if colour == b'G' { b'R' } else { colour }).collect();
    println!("{} {}", count_areas(picture, width), count_areas(blurred, width));
}
