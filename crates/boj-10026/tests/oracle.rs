//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{EIGHT, SIDES, groups};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_10026::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-join-cells-touch-only-corner", |case| {
        report(case.canvas(), &case.canvas().replacing("G", "R"), &EIGHT)
    }),
    Mistake::new("mistake-take-green-blue-looks-red", |case| {
        report(case.canvas(), &case.canvas().replacing("G", "B"), &SIDES)
    }),
    Mistake::new("mistake-keep-visited-flags-first-count", |case| {
        format!("{} 0", regions(case.canvas(), &SIDES))
    }),
];

const EXTREMES: &[Extreme] =
    &[("many-areas", |dice| extreme(dice, |canvas| canvas.chequered("B")))];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let side = dice.side(1..=100);
    let size = Size::new(side, side);
    let canvas = draw(Canvas::new(size, "R"));
    Case::packed([Field::Side], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let side = dice.side(1..=100);
    Case::packed([Field::Side], dice.mosaic(Size::new(side, side), &["R", "G", "B"]))
}

fn naive(case: &Case) -> String {
    report(case.canvas(), &case.canvas().replacing("G", "R"), &SIDES)
}

fn regions(picture: &Canvas, offsets: &[(isize, isize)]) -> usize {
    ["R", "G", "B"].iter().map(|colour| groups(picture, colour, offsets).len()).sum()
}

fn report(picture: &Canvas, blurred: &Canvas, offsets: &[(isize, isize)]) -> String {
    format!("{} {}", regions(picture, offsets), regions(blurred, offsets))
}
