//! A state is the places of both marbles, and a move is a whole tilt.

use std::collections::VecDeque;
use std::io;

const MOST_TILTS: u32 = 10;

/// Returns where a marble stops: in the hole, or before a wall or the other one.
fn roll(board: &[u8], mut marble: usize, other: usize, step: isize) -> usize {
    loop {
        let next = marble.wrapping_add_signed(step);
        if board[marble] == b'O' || board[next] == b'#' || (next == other && board[other] != b'O') {
            return marble;
        }
        marble = next;
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let cols: isize = words.nth(1).unwrap().parse().unwrap();
    // The board is one long row, so a place is one number and a step is another.
    let board: Vec<u8> = words.flat_map(str::bytes).collect();
    let place = |wanted: u8| board.iter().position(|&symbol| symbol == wanted).unwrap();
    let hole = place(b'O');

    let mut seen = vec![false; board.len() * board.len()];
    let mut queue = VecDeque::from([(place(b'R'), place(b'B'), 0)]);
    while let Some((red, blue, tilts)) = queue.pop_front() {
        if tilts == MOST_TILTS {
            break;
        }
        for step in [-cols, cols, -1, 1] {
            // Red rolls a second time, since blue may have stood in its way at first.
            let red = roll(&board, red, blue, step);
            let blue = roll(&board, blue, red, step);
            let red = roll(&board, red, blue, step);
            if blue == hole || seen[red * board.len() + blue] {
                continue;
            }
            if red == hole {
                println!("{}", tilts + 1);
                return;
            }
            seen[red * board.len() + blue] = true;
            queue.push_back((red, blue, tilts + 1));
        }
    }
    println!("-1");
}
