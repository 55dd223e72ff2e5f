//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{EIGHT, ONWARD, SIDES, groups};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_1926::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-join-cells-touch-only-corner", |case| report(case, &EIGHT, |area| area)),
    Mistake::new("mistake-spread-only-down-right", |case| report(case, &ONWARD, |area| area)),
    Mistake::new("mistake-keep-last-size", |case| {
        let shapes = groups(case.canvas(), "1", &SIDES);
        format!("{}\n{}", shapes.len(), shapes.last().map_or(0, Vec::len))
    }),
    Mistake::new("mistake-add-up-sizes", |case| {
        format!("{}\n{}", groups(case.canvas(), "1", &SIDES).len(), case.canvas().find("1").len())
    }),
    Mistake::new("mistake-count-shape-first-cell-only", |case| {
        report(case, &SIDES, |area| if area == 1 { 0 } else { area })
    }),
];

const EXTREMES: &[Extreme] =
    &[("many-shapes", |dice| extreme(dice, |canvas| canvas.chequered("1")))];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(1..=500), dice.side(1..=500));
    let canvas = draw(Canvas::new(size, "0"));
    Case::spaced([Field::Rows, Field::Cols], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=500), dice.side(1..=500));
    let symbols = if dice.is_largest() || dice.one_in(3) { ["1", "0"] } else { ["0", "1"] };
    Case::spaced([Field::Rows, Field::Cols], dice.mosaic(size, &symbols))
}

fn naive(case: &Case) -> String {
    report(case, &SIDES, |area| area)
}

fn report(case: &Case, offsets: &[(isize, isize)], counted: fn(usize) -> usize) -> String {
    let shapes = groups(case.canvas(), "1", offsets);
    format!(
        "{}\n{}",
        shapes.len(),
        shapes.iter().map(|shape| counted(shape.len())).max().unwrap_or(0)
    )
}
