//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{EIGHT, ONWARD, SIDES, visits};
use grid_testkit::{Case, Dice, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_733::solve, generate)
        .with_naive(|case| filled(case, &SIDES))
        .with_mistakes(MISTAKES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-join-cells-touch-only-corner", |case| filled(case, &EIGHT)),
    Mistake::new("mistake-spread-only-down-right", |case| filled(case, &ONWARD)),
];

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=50), dice.side(1..=50));
    let mut anywhere =
        |side: usize| if dice.is_largest() { 0 } else { dice.any(0..=side as i64 - 1) as usize };
    let [row, col] = [size.rows(), size.cols()].map(&mut anywhere).map(Field::Number);
    let paint = if dice.is_largest() { 65_535 } else { dice.any(0..=3) as usize };
    Case::json_numbers(
        [Field::Rows, Field::Cols, row, col, Field::Number(paint)],
        dice.mosaic(size, &["0", "2", "1"]),
    )
}

fn filled(case: &Case, offsets: &[(isize, isize)]) -> String {
    let (mut image, start) = (case.canvas().clone(), Cell::new(case.number(0), case.number(1)));
    let moves = |cell| {
        image
            .around(cell, offsets)
            .into_iter()
            .filter(|&to| image.at(to) == image.at(start))
            .collect()
    };
    for (cell, _) in visits([start], |cell| cell, moves) {
        image.set(cell, &case.number(2).to_string());
    }
    Case::json_numbers([], image).text()
}
