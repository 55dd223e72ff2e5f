//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{EIGHT, SIDES, groups};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_2667::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-join-cells-touch-only-corner", |case| {
        report(case, &EIGHT, |sizes| sizes.sort())
    }),
    Mistake::new("mistake-print-sizes-order-found-unsorted", |case| report(case, &SIDES, |_| {})),
    Mistake::new("mistake-sort-sizes-text-puts-10", |case| {
        report(case, &SIDES, |sizes| sizes.sort_by_key(usize::to_string))
    }),
];

const EXTREMES: &[Extreme] = &[
    ("many-groups", |dice| extreme(dice, |canvas| canvas.chequered("1"))),
    ("one-group", |dice| extreme(dice, |canvas| canvas.with("1", |_| true))),
];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let side = dice.side(5..=25);
    let size = Size::new(side, side);
    let canvas = draw(Canvas::new(size, "0"));
    Case::packed([Field::Side], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let side = dice.side(5..=25);
    let mut canvas = dice.canvas(Size::new(side, side), "0", "1");
    // A canvas keeps its corners blank, where houses may stand too.
    dice.scatter(&mut canvas, "1", side / 2);
    Case::packed([Field::Side], canvas)
}

fn naive(case: &Case) -> String {
    report(case, &SIDES, |sizes| sizes.sort())
}

fn report(case: &Case, offsets: &[(isize, isize)], sort: fn(&mut [usize])) -> String {
    let mut sizes = Vec::from_iter(groups(case.canvas(), "1", offsets).iter().map(Vec::len));
    sort(&mut sizes);
    sizes.iter().fold(sizes.len().to_string(), |text, size| format!("{text}\n{size}"))
}
