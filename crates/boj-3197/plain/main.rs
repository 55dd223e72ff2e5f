//! The melting and the swan each keep a queue for tomorrow, so neither looks at a cell twice.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols) = (number(), number());

    // A border of `#` spares each step a check of the bounds.
    let width = cols + 2;
    let mut lake = vec![b'#'; (rows + 2) * width];
    for line in lake.chunks_mut(width).skip(1).take(rows) {
        line[1..=cols].copy_from_slice(words.next().unwrap().as_bytes());
    }

    let swan = lake.iter().position(|&symbol| symbol == b'L').unwrap();
    let is_water = |cell: &usize| matches!(lake[*cell], b'.' | b'L');
    let mut melting: VecDeque<usize> = (0..lake.len()).filter(is_water).collect();
    let (mut swimming, mut tomorrow) = (VecDeque::from([swan]), VecDeque::new());
    let mut seen = vec![false; lake.len()];
    seen[swan] = true;
    for day in 0.. {
        while let Some(cell) = swimming.pop_front() {
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if seen[next] {
                    continue;
                }
                seen[next] = true;
                match lake[next] {
                    b'.' => swimming.push_back(next),
                    // Ice beside the swan's water is sure to have melted by tomorrow.
                    b'X' => tomorrow.push_back(next),
                    b'L' => return println!("{day}"),
                    _ => {}
                }
            }
        }
        std::mem::swap(&mut swimming, &mut tomorrow);

        // Only the water that is in the queue this morning melts ice today.
        for _ in 0..melting.len() {
            let cell = melting.pop_front().unwrap();
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if lake[next] == b'X' {
                    lake[next] = b'.';
                    melting.push_back(next);
                }
            }
        }
    }
}
