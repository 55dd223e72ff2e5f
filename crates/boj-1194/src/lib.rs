//! Baekjoon 1194: the fewest moves to an exit, in a maze with keys and doors.
//!
//! A cell is worth visiting again with another set of keys, so the layer is that set: six bits.

use grid_core::{Answer, Distance, Grid, Input, InputError, Legend, Search, Size, Step};
use grid_core::{Trace, Unit};

/// Prints -1 if no exit can be reached.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let rows = input.side("N", 1..=50)?;
    let cols = input.side("M", 1..=50)?;
    let legend = Legend::new(".#abcdefABCDEF").with_one(b'0').with_some(b'1');
    let map = input.grid(Size::new(rows, cols), legend)?;

    let moves = escape(&map).distance()?.map(Distance::moves);
    Ok(Answer::or(moves, -1).with_trace(move || {
        let trace = Trace::of(&escape(&map), Unit::Moves)?.with_walls(|cell| map[cell] == b'#');
        Ok(trace.with_letters(&map).with_titles(|keys| {
            let held: String = ('a'..='f').filter(|&key| keys & bit(key as u8) != 0).collect();
            format!("keys: {}", if keys == 0 { "none" } else { &held })
        }))
    }))
}

fn escape(map: &Grid<u8>) -> Search<'_> {
    let search = Search::new(map.size(), move |here, next| {
        let keys = here.layer();
        next.step_into(Step::FOUR, |cell| match map[cell] {
            b'#' => None,
            door @ b'A'..=b'F' if keys & bit(door) == 0 => None,
            key @ b'a'..=b'f' => Some(keys | bit(key)),
            _ => Some(keys),
        });
    });
    search.layers(1 << 6).from(map.cells_with(b'0')).to(map.cells_with(b'1'))
}

fn bit(key_or_door: u8) -> usize {
    1 << (key_or_door.to_ascii_lowercase() - b'a')
}
