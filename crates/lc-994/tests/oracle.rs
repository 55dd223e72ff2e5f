//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{EIGHT, SIDES, or_minus_one};
use grid_testkit::{Case, Dice, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_994::solve, generate)
        .with_naive(|case| minutes(case, &SIDES))
        .with_mistakes(MISTAKES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-move-diagonally", |case| minutes(case, &EIGHT)),
    Mistake::new("mistake-give-up-without-rotten-orange", |case| {
        if case.canvas().find("2").is_empty() { or_minus_one(None) } else { minutes(case, &SIDES) }
    }),
];

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=10), dice.side(1..=10));
    let symbols = if dice.one_in(8) && !dice.is_largest() { ["0", "1"] } else { ["1", "0"] };
    let (mut tray, rotten) = (dice.mosaic(size, &symbols), dice.any(0..=3));
    dice.scatter(&mut tray, "2", rotten as usize);
    Case::json_numbers([Field::Rows, Field::Cols], tray)
}

/// Lets the minutes pass one by one.
fn minutes(case: &Case, offsets: &[(isize, isize)]) -> String {
    let mut tray = case.canvas().clone();
    or_minus_one((0..=tray.size().cell_count()).find(|_| {
        let before = tray.clone();
        let touches_rot = |&cell: &Cell| {
            before.around(cell, offsets).iter().any(|&other| before.at(other) == "2")
        };
        before.find("1").into_iter().filter(touches_rot).for_each(|cell| tray.set(cell, "2"));
        before.find("1").is_empty()
    }))
}
