//! A generator, a naive solver and typical mistakes.

use grid_core::{Order, Size};
use grid_testkit::naive::{EIGHT, ONWARD, SIDES, groups};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_1012::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-join-cells-touch-only-corner", |case| {
        case.each(|test| worms(test.canvas(), &EIGHT))
    }),
    Mistake::new("mistake-spread-only-down-right", |case| {
        case.each(|test| worms(test.canvas(), &ONWARD))
    }),
    Mistake::new("mistake-keep-cabbages-one-test-next", |case| {
        let mut planted = Vec::new();
        case.each(|test| {
            let mut field = test.canvas().clone();
            planted.extend(field.find("1"));
            planted
                .iter()
                .filter(|&&cell| test.canvas().size().contains(cell))
                .for_each(|&cell| field.set(cell, "1"));
            worms(&field, &SIDES)
        })
    }),
];

const EXTREMES: &[Extreme] =
    &[("many-groups", |dice| extreme(dice, |canvas| canvas.chequered("1")))];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(1..=50), dice.side(1..=50));
    let canvas = draw(Canvas::new(size, "0"));
    let field = Case::listed([Field::Cols, Field::Rows, Field::Count], canvas, Order::ColumnFirst);
    Case::counted(dice.tests(20, |_| field.clone()))
}

fn generate(dice: &mut Dice) -> Case {
    Case::counted(dice.tests(5, |dice| {
        let size = Size::new(dice.side(1..=50), dice.side(1..=50));
        let (drawn, mut field) = (dice.canvas(size, "open", "wall"), Canvas::new(size, "0"));
        let planted = if dice.is_largest() || dice.one_in(2) { "open" } else { "wall" };
        drawn.find(planted).into_iter().for_each(|cell| field.set(cell, "1"));
        dice.scatter(&mut field, "1", 1);
        Case::listed([Field::Cols, Field::Rows, Field::Count], field, Order::ColumnFirst)
    }))
}

fn naive(case: &Case) -> String {
    case.each(|test| worms(test.canvas(), &SIDES))
}

fn worms(field: &Canvas, offsets: &[(isize, isize)]) -> String {
    groups(field, "1", offsets).len().to_string()
}
