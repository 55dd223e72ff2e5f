//! A breadth-first search with six moves: four on a floor, one up and one down.

use std::collections::VecDeque;
use std::io;

fn escape(mut cubes: Vec<u8>, width: usize, area: usize) -> Option<u32> {
    let mut queue = VecDeque::from([(cubes.iter().position(|&symbol| symbol == b'S').unwrap(), 0)]);
    while let Some((cell, minutes)) = queue.pop_front() {
        for next in [cell - width, cell + width, cell - 1, cell + 1, cell - area, cell + area] {
            if cubes[next] == b'.' {
                cubes[next] = b'#'; // As rock, the cube is never entered again.
                queue.push_back((next, minutes + 1));
            } else if cubes[next] == b'E' {
                return Some(minutes + 1);
            }
        }
    }
    None
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    loop {
        let mut number = || words.next().unwrap().parse::<usize>().unwrap();
        let (floors, rows, cols) = (number(), number(), number());
        if floors == 0 {
            break;
        }
        // A border of rock spares each step a check of the bounds.
        let width = cols + 2;
        let area = (rows + 2) * width;
        let mut cubes = vec![b'#'; (floors + 2) * area];
        for floor in cubes.chunks_mut(area).skip(1).take(floors) {
            for line in floor.chunks_mut(width).skip(1).take(rows) {
                line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
            }
        }
        match escape(cubes, width, area) {
            Some(minutes) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    }
}
