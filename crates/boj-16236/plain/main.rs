//! The shark searches anew for each meal, one whole distance at a time.

use std::collections::VecDeque;
use std::io;

/// Returns the moves to the next meal, and its cell. A lower cell is higher or further left.
fn next_meal(sea: &[u8], width: usize, shark: usize, size: u8) -> Option<(u32, usize)> {
    let mut seen = vec![false; sea.len()];
    seen[shark] = true;
    let mut queue = VecDeque::from([(0, shark)]);
    let mut meal: Option<(u32, usize)> = None;
    while let Some((moves, cell)) = queue.pop_front() {
        // The first fish found is among the nearest, but one just as near may lie higher.
        if meal.is_some_and(|(nearest, _)| moves > nearest) {
            break;
        }
        if (b'1'..b'0' + size).contains(&sea[cell]) {
            meal = Some(meal.map_or((moves, cell), |other| other.min((moves, cell))));
        }
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if sea[next] <= b'0' + size && !seen[next] {
                seen[next] = true;
                queue.push_back((moves + 1, next));
            }
        }
    }
    meal
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let side: usize = words.next().unwrap().parse().unwrap();

    // A border of `X` spares each step a check of the bounds.
    let width = side + 2;
    let mut sea = vec![b'X'; (side + 2) * width];
    for line in sea.chunks_mut(width).skip(1).take(side) {
        line[1..=side].fill_with(|| words.next().unwrap().as_bytes()[0]);
    }

    let mut shark = sea.iter().position(|&symbol| symbol == b'9').unwrap();
    sea[shark] = b'0';
    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    while let Some((moves, cell)) = next_meal(&sea, width, shark, size) {
        sea[cell] = b'0';
        shark = cell;
        seconds += moves;
        eaten += 1;
        // A shark of size 7 eats every fish, so it need not grow further.
        if eaten == u32::from(size) && size < 7 {
            (size, eaten) = (size + 1, 0);
        }
    }
    println!("{seconds}");
}
