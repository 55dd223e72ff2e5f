//! Each painted cell that no search has reached yet starts a new shape.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `0` spares each step a check of the bounds.
    let width = cols + 2;
    let mut paper = vec![b'0'; (rows + 2) * width];
    for line in paper.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].fill_with(|| words.next().unwrap().as_bytes()[0]);
    }

    let (mut shapes, mut largest) = (0, 0);
    let mut queue = VecDeque::new();
    for first in 0..paper.len() {
        if paper[first] != b'1' {
            continue;
        }
        // Erasing a cell marks it as reached.
        paper[first] = b'0';
        queue.push_back(first);
        let mut area = 0;
        while let Some(cell) = queue.pop_front() {
            area += 1;
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if paper[next] == b'1' {
                    paper[next] = b'0';
                    queue.push_back(next);
                }
            }
        }
        shapes += 1;
        largest = largest.max(area);
    }
    println!("{shapes}\n{largest}");
}
