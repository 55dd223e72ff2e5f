//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_542::solve, generate)
        .with_naive(|case| table(case, |cell, zero| Some(apart(cell, zero).iter().sum())))
        .with_mistakes(MISTAKES)
        .with_extremes(EXTREMES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-move-diagonally", |case| {
        table(case, |cell, zero| apart(cell, zero).into_iter().max())
    }),
    Mistake::new("mistake-look-0-only-above-left", |case| {
        table(case, |cell, zero| {
            (zero.row() <= cell.row() && zero.col() <= cell.col())
                .then(|| apart(cell, zero).iter().sum())
        })
    }),
];

const EXTREMES: &[Extreme] = &[
    ("one-zero", |dice| with_last_zero(Size::new(dice.side(1..=100), dice.side(1..=100)))),
    ("one-row", |dice| with_last_zero(Size::new(1, dice.side(1..=100).pow(2)))),
    ("one-column", |dice| with_last_zero(Size::new(dice.side(1..=100).pow(2), 1))),
];

fn case(canvas: Canvas) -> Case {
    Case::json_numbers([Field::Rows, Field::Cols], canvas)
}

fn with_last_zero(size: Size) -> Case {
    case(Canvas::new(size, "1").with("0", |cell| cell == size.corners()[1]))
}

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=100), dice.side(1..=100));
    let mut canvas = if dice.one_in(2) && !dice.is_largest() {
        Canvas::new(size, "1")
    } else {
        dice.canvas(size, "1", "0")
    };
    dice.scatter(&mut canvas, "0", 2);
    case(canvas)
}

fn apart(one: Cell, other: Cell) -> [usize; 2] {
    [one.row().abs_diff(other.row()), one.col().abs_diff(other.col())]
}

/// Nothing is in the way, so a distance needs no search.
fn table(case: &Case, distance: fn(Cell, Cell) -> Option<usize>) -> String {
    let (size, zeros) = (case.canvas().size(), case.canvas().find("0"));
    let nearest = |cell| zeros.iter().filter_map(|&zero| distance(cell, zero)).min().unwrap_or(0);
    let row = |row| (0..size.cols()).map(|col| nearest(Cell::new(row, col))).collect::<Vec<_>>();
    format!("{:?}", (0..size.rows()).map(row).collect::<Vec<_>>()).replace(' ', "")
}
