//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{EIGHT, ONWARD, SIDES, groups};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_695::solve, generate)
        .with_naive(|case| largest(case, &SIDES))
        .with_mistakes(MISTAKES)
        .with_extremes(EXTREMES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-join-cells-touch-only-corner", |case| largest(case, &EIGHT)),
    Mistake::new("mistake-spread-only-down-right", |case| largest(case, &ONWARD)),
];

const EXTREMES: &[Extreme] = &[("many-groups", |dice| {
    let size = Size::new(dice.side(1..=50), dice.side(1..=50));
    Case::json_numbers([Field::Rows, Field::Cols], Canvas::new(size, "0").chequered("1"))
})];

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=50), dice.side(1..=50));
    let symbols = if dice.is_largest() || dice.one_in(3) { ["1", "0"] } else { ["0", "1"] };
    Case::json_numbers([Field::Rows, Field::Cols], dice.mosaic(size, &symbols))
}

fn largest(case: &Case, offsets: &[(isize, isize)]) -> String {
    groups(case.canvas(), "1", offsets).iter().map(Vec::len).max().unwrap_or(0).to_string()
}
