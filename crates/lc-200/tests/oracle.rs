//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{EIGHT, ONWARD, SIDES, groups};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_200::solve, generate)
        .with_naive(|case| count(case, &SIDES))
        .with_mistakes(MISTAKES)
        .with_extremes(EXTREMES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-join-cells-touch-only-corner", |case| count(case, &EIGHT)),
    Mistake::new("mistake-spread-only-down-right", |case| count(case, &ONWARD)),
];

const EXTREMES: &[Extreme] = &[("many-groups", |dice| {
    let size = Size::new(dice.side(1..=300), dice.side(1..=300));
    Case::json_characters([Field::Rows, Field::Cols], Canvas::new(size, "0").chequered("1"))
})];

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=300), dice.side(1..=300));
    let symbols = if dice.is_largest() || dice.one_in(3) { ["1", "0"] } else { ["0", "1"] };
    Case::json_characters([Field::Rows, Field::Cols], dice.mosaic(size, &symbols))
}

fn count(case: &Case, offsets: &[(isize, isize)]) -> String {
    groups(case.canvas(), "1", offsets).len().to_string()
}
