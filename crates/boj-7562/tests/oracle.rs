//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{JUMPS, or_minus_one, spread};
use grid_testkit::{Canvas, Case, Dice, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle =
    Oracle::new(boj_7562::solve, generate).with_naive(naive).with_mistakes(MISTAKES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-look-goal-only-after-jump", |case| {
        case.each(|test| jumps(test, 0).filter(|&jumps| jumps > 0).unwrap_or(2).to_string())
    }),
    Mistake::new("mistake-let-knight-onto-row-column", |case| {
        case.each(|test| or_minus_one(jumps(test, 1)))
    }),
    Mistake::new("mistake-count-squares-route-jumps-asked", |case| {
        case.each(|test| or_minus_one(jumps(test, 0).map(|jumps| jumps + 1)))
    }),
];

fn generate(dice: &mut Dice) -> Case {
    Case::counted(dice.tests(3, |dice| {
        let side = dice.side(4..=300);
        let places = [0, 0, side - 1, side - 1].map(|far| {
            if dice.is_largest() { far } else { dice.any(0..=side as i64 - 1) as usize }
        });
        let [row, col, to_row, to_col] = places.map(Field::Number);
        Case::numbers([
            Field::Number(side),
            Field::LineBreak,
            row,
            col,
            Field::LineBreak,
            to_row,
            to_col,
        ])
    }))
}

fn naive(case: &Case) -> String {
    case.each(|test| or_minus_one(jumps(test, 0)))
}

/// On a board with so many `extra` rows and columns.
fn jumps(test: &Case, extra: usize) -> Option<usize> {
    let board = Canvas::new(Size::new(test.number(0) + extra, test.number(0) + extra), ".");
    let [start, goal] = [1, 3].map(|index| Cell::new(test.number(index), test.number(index + 1)));
    spread(&board, &[start], &JUMPS, "#").get(&goal).copied()
}
