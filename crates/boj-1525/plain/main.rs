//! A state is a whole board, and a move slides one tile into the gap.

use std::collections::{HashSet, VecDeque};
use std::io;

/// A board is one number, with four bits for each place. The first place is in the lowest bits.
const SOLVED: u64 = 0x0_8765_4321;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let tiles: Vec<u64> =
        input.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect();
    let start = tiles.iter().rev().fold(0, |board, tile| (board << 4) | tile);
    let gap = tiles.iter().position(|&tile| tile == 0).unwrap();

    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, gap, 0)]);
    while let Some((board, gap, slides)) = queue.pop_front() {
        if board == SOLVED {
            println!("{slides}");
            return;
        }
        let beside = [
            gap.checked_sub(3),
            (gap < 6).then_some(gap + 3),
            (gap % 3 > 0).then(|| gap - 1),
            (gap % 3 < 2).then_some(gap + 1),
        ];
        for place in beside.into_iter().flatten() {
            let tile = (board >> (4 * place)) & 15;
            let next = board - (tile << (4 * place)) + (tile << (4 * gap));
            if seen.insert(next) {
                queue.push_back((next, place, slides + 1));
            }
        }
    }
    println!("-1");
}
