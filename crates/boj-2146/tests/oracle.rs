//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{EIGHT, SIDES, groups, or_minus_one};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_2146::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-count-moves-shore-shore-one", |case| {
        or_minus_one(bridge(case, &SIDES, usize::MAX).map(|cells| cells + 1))
    }),
    Mistake::new("mistake-build-only-first-island", |case| or_minus_one(bridge(case, &SIDES, 1))),
    Mistake::new("mistake-join-cells-touch-only-corner", |case| {
        or_minus_one(bridge(case, &EIGHT, usize::MAX))
    }),
];

const EXTREMES: &[Extreme] = &[
    ("many-islands", |dice| extreme(dice, |canvas| canvas.chequered("1"))),
    ("long-bridge", |dice| {
        extreme(dice, |canvas| {
            let corners = canvas.corners();
            canvas.with("1", |cell| corners.contains(&cell))
        })
    }),
    ("long-coasts", |dice| {
        extreme(dice, |canvas| {
            let rows = canvas.size().rows();
            canvas.with("1", |cell| cell.row() < rows / 4 || cell.row() >= rows - rows / 4)
        })
    }),
];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let side = dice.side(4..=100);
    let size = Size::new(side, side);
    let canvas = draw(Canvas::new(size, "0"));
    Case::spaced([Field::Side], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    dice.until(|dice| {
        let side = dice.side(2..=100);
        let mut map = dice.mosaic(Size::new(side, side), &["0", "1"]);
        // Few islands make long bridges.
        if !dice.is_largest() && dice.one_in(2) {
            map = Canvas::new(map.size(), "0");
        }
        let lone = dice.number(0..=2) * 2;
        dice.mark(&mut map, &["1"; 4][..lone.min(3)], &["0"]);
        (groups(&map, "1", &SIDES).len() > 1).then(|| Case::spaced([Field::Side], map))
    })
}

fn naive(case: &Case) -> String {
    or_minus_one(bridge(case, &SIDES, usize::MAX))
}

/// Tries every two cells of different islands, one of them among the first `starts` islands. Land on
/// the straight way between them would only give a shorter bridge.
fn bridge(case: &Case, offsets: &[(isize, isize)], starts: usize) -> Option<usize> {
    let islands = groups(case.canvas(), "1", offsets);
    let gap = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) - 1;
    let from = |index: usize| {
        let others = islands[index + 1..].iter().flatten();
        others.flat_map(|&b| islands[index].iter().map(move |&a| gap(a, b))).min()
    };
    (0..islands.len().min(starts)).filter_map(from).min()
}
