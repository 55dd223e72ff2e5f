//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{EIGHT, SIDES, or_minus_one, visits};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};
use std::collections::HashSet;

const ORACLE: Oracle = Oracle::new(boj_7576::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-spread-only-first-ripe-tomato", |case| {
        days(case, 1, &SIDES, |canvas, cell| canvas.at(cell) == "0")
    }),
    Mistake::new("mistake-overlook-tomatoes-never-ripen", |case| {
        days(case, usize::MAX, &SIDES, |_, _| false)
    }),
    Mistake::new("mistake-wait-empty-slots-ripen", |case| {
        days(case, usize::MAX, &SIDES, |canvas, cell| canvas.at(cell) != "1")
    }),
    Mistake::new("mistake-spread-diagonally", |case| {
        days(case, usize::MAX, &EIGHT, |canvas, cell| canvas.at(cell) == "0")
    }),
];

const EXTREMES: &[Extreme] = &[
    ("many-starts", |dice| extreme(dice, |canvas| canvas.chequered("1"))),
    ("many-starts-and-days", |dice| {
        extreme(dice, |canvas| canvas.with("1", |cell| cell.row() == 0))
    }),
];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(2..=1000), dice.side(2..=1000));
    let canvas = draw(Canvas::new(size, "0"));
    Case::spaced([Field::Cols, Field::Rows], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(2..=1000), dice.side(2..=1000));
    let mut canvas = dice.canvas(size, "0", "-1");
    let ripe = if dice.is_largest() { 1 } else { dice.number(0..=3) + usize::from(dice.one_in(2)) };
    dice.mark(&mut canvas, &vec!["1"; ripe], &["0"]);
    Case::spaced([Field::Cols, Field::Rows], canvas)
}

fn naive(case: &Case) -> String {
    days(case, usize::MAX, &SIDES, |canvas, cell| canvas.at(cell) == "0")
}

/// Spreads from so many of the `ripe` tomatoes, and gives -1 if it misses a cell that `must_ripen`.
fn days(
    case: &Case,
    ripe: usize,
    offsets: &[(isize, isize)],
    must_ripen: fn(&Canvas, Cell) -> bool,
) -> String {
    let canvas = case.canvas();
    let unripe = |cell| {
        canvas.around(cell, offsets).into_iter().filter(|&to| canvas.at(to) == "0").collect()
    };
    let found = visits(canvas.find("1").into_iter().take(ripe), |cell| cell, unripe);
    let reached: HashSet<Cell> = found.iter().map(|&(cell, _)| cell).collect();
    let is_done =
        canvas.size().cells().all(|cell| reached.contains(&cell) || !must_ripen(canvas, cell));
    or_minus_one(is_done.then(|| found.last().map_or(0, |&(_, day)| day)))
}
