//! Baekjoon 1194: the fewest moves to an exit, in a maze with keys and doors.
//!
//! A cell is worth visiting again with another set of keys, so the layer is that set: six bits.
//!
//! A state is a cell and the keys held. A move goes to a cell that shares a side, unless it is a
//! wall or a door whose key is missing, and picks up any key there. Every move costs 1.

use grid_core::{Answer, Distance, Input, InputError, Legend, Neighbours, Size};

/// Prints -1 if no exit can be reached.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let rows = input.side("N", 1..=50)?;
    let cols = input.side("M", 1..=50)?;
    let legend = Legend::new(".#abcdefABCDEF").with_wall(b'#');
    let map = input.grid(Size::new(rows, cols), legend.with_one(b'0').with_some(b'1'))?;

    let bit = |letter: u8| 1 << (letter.to_ascii_lowercase() - b'a');
    let escape = input.search(map.size(), |here, next| {
        let keys = here.layer();
        next.step_into(Neighbours::Four, |cell| match map[cell] {
            b'#' => None,
            door @ b'A'..=b'F' if keys & bit(door) == 0 => None,
            key @ b'a'..=b'f' => Some(keys | bit(key)),
            _ => Some(keys),
        });
    });
    let escape = escape.layers_of_sets("keys", "abcdef").drawn_in_full();
    let moves = escape.from(map.cells_with(b'0')).to(map.cells_with(b'1')).distance()?;
    Ok(Answer::or(moves.map(Distance::moves), -1))
}
