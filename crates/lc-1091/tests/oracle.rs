//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{EIGHT, SIDES, or_minus_one, spread};
use grid_testkit::{Canvas, Case, Dice, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_1091::solve, generate)
        .with_naive(|case| checked(case.canvas(), &EIGHT))
        .with_mistakes(MISTAKES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-start-without-checking-first-corner", |case| {
        cells(case.canvas(), &EIGHT)
    }),
    Mistake::new("mistake-make-no-diagonal-moves", |case| checked(case.canvas(), &SIDES)),
    Mistake::new("mistake-never-move-up-or-left", |case| {
        checked(case.canvas(), &[(0, 1), (1, 0), (1, 1)])
    }),
];

fn generate(dice: &mut Dice) -> Case {
    let side = dice.side(1..=100);
    let mut canvas = dice.canvas(Size::new(side, side), "0", "1");
    for corner in canvas.corners() {
        if !dice.is_largest() && dice.one_in(8) {
            canvas.set(corner, "1");
        }
    }
    Case::json_numbers([Field::Side], canvas)
}

fn checked(grid: &Canvas, offsets: &[(isize, isize)]) -> String {
    if grid.at(grid.corners()[0]) == "1" { or_minus_one(None) } else { cells(grid, offsets) }
}

fn cells(grid: &Canvas, offsets: &[(isize, isize)]) -> String {
    let [start, goal] = grid.corners();
    or_minus_one(spread(grid, &[start], offsets, "1").get(&goal).map(|moves| moves + 1))
}
