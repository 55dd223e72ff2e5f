//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{EIGHT, SIDES, visits};
use grid_testkit::{Case, Dice, Field, Mistake, Oracle, any_order, oracle_tests};

oracle_tests!(
    Oracle::new(lc_417::solve, generate)
        .with_naive(|case| draining(case, &SIDES, 0))
        .naive_up_to(150)
        .with_mistakes(MISTAKES)
        .with_checker(any_order)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-flow-only-to-lower-cells", |case| draining(case, &SIDES, 1)),
    Mistake::new("mistake-move-diagonally", |case| draining(case, &EIGHT, 0)),
];

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=200), dice.side(1..=200));
    let highest = dice.any(1..=9);
    let heights = if dice.is_largest() {
        dice.canvas(size, "100000", "0")
    } else {
        dice.numbers(size, 0..=highest)
    };
    Case::json_numbers([Field::Rows, Field::Cols], heights)
}

/// Pours water on each cell in turn. A step has to go down by at least `drop`.
fn draining(case: &Case, offsets: &[(isize, isize)], drop: i32) -> String {
    let island = case.canvas();
    let height = |cell| island.at(cell).parse::<i32>().expect("a height");
    let lower = |from| {
        island
            .around(from, offsets)
            .into_iter()
            .filter(|&to| height(to) + drop <= height(from))
            .collect()
    };
    let reaches_both = |&cell: &Cell| {
        let wet = visits([cell], |cell| cell, lower);
        island.corners().iter().all(|corner| {
            wet.iter().any(|(cell, _)| cell.row() == corner.row() || cell.col() == corner.col())
        })
    };
    let cells = island.size().cells().filter(reaches_both).map(|cell| [cell.row(), cell.col()]);
    format!("{:?}", Vec::from_iter(cells)).replace(' ', "")
}
