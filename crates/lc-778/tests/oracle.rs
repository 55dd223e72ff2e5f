//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{ONWARD, SIDES, visits};
use grid_testkit::{Canvas, Case, Dice, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_778::solve, generate)
        .with_naive(|case| earliest(case.canvas(), &SIDES, true))
        .naive_up_to(400)
        .with_mistakes(MISTAKES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-forget-water-cover-first-cell", |case| {
        earliest(case.canvas(), &SIDES, false)
    }),
    Mistake::new("mistake-never-swim-up-or-left", |case| earliest(case.canvas(), &ONWARD, true)),
];

/// The walls of a terrain become the highest land.
fn generate(dice: &mut Dice) -> Case {
    let side = dice.side(1..=50);
    let terrain = dice.canvas(Size::new(side, side), "low", "high");
    let mut cells = Vec::from_iter(terrain.size().cells());
    cells.sort_by_cached_key(|&cell| (terrain.at(cell) == "high", dice.any(0..=i64::MAX)));
    let mut land = Canvas::new(terrain.size(), "0");
    cells.iter().enumerate().for_each(|(height, &cell)| land.set(cell, &height.to_string()));
    Case::json_numbers([Field::Side], land)
}

/// Tries each time in turn.
fn earliest(land: &Canvas, offsets: &[(isize, isize)], counts_start: bool) -> String {
    let ([start, goal], height) =
        (land.corners(), |cell: Cell| land.at(cell).parse::<usize>().unwrap());
    let can_swim = |&time: &usize| {
        let moves = |cell| {
            land.around(cell, offsets).into_iter().filter(|&to| height(to) <= time).collect()
        };
        visits([start], |cell| cell, moves).iter().any(|&(cell, _)| cell == goal)
    };
    let first = if counts_start { height(start) } else { 0 };
    (first..usize::MAX).find(can_swim).unwrap().to_string()
}
