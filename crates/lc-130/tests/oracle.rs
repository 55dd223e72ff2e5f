//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{EIGHT, SIDES, groups};
use grid_testkit::{Case, Dice, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_130::solve, generate)
        .with_naive(|case| captured(case, &SIDES, &SIDES))
        .with_mistakes(MISTAKES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-join-cells-touch-only-corner", |case| captured(case, &EIGHT, &SIDES)),
    Mistake::new("mistake-forget-last-row-and-column", |case| {
        captured(case, &SIDES, &[(-1, 0), (0, -1)])
    }),
];

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=200), dice.side(1..=200));
    let mut board = if dice.is_largest() {
        dice.canvas(size, "O", "X")
    } else {
        dice.mosaic(size, &["X", "O"])
    };
    if dice.one_in(2) && !dice.is_largest() {
        board.frame("X");
        dice.scatter(&mut board, "O", 3);
    }
    Case::json_characters([Field::Rows, Field::Cols], board)
}

/// Looks at each group by itself. It is safe if one of the `exits` leads from it off the board.
fn captured(case: &Case, offsets: &[(isize, isize)], exits: &[(isize, isize)]) -> String {
    let mut board = case.canvas().clone();
    for group in groups(&board, "O", offsets) {
        if group.iter().all(|&cell| board.around(cell, exits).len() == exits.len()) {
            group.into_iter().for_each(|cell| board.set(cell, "X"));
        }
    }
    Case::json_characters([], board).text()
}
