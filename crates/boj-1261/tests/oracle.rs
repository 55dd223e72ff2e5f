//! A generator, a naive solver and the rules of a route.

use grid_core::Size;
use grid_testkit::naive::{SIDES, costs};
use grid_testkit::{Case, Dice, Field, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_1261::solve, generate).with_naive(naive).with_route(score);

oracle_tests!(ORACLE);

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=100), dice.side(1..=100));
    Case::packed([Field::Cols, Field::Rows], dice.canvas(size, "0", "1"))
}

fn naive(case: &Case) -> String {
    let (canvas, [start, goal]) = (case.canvas(), case.canvas().corners());
    let priced = |cell| (cell, usize::from(canvas.at(cell) == "1"));
    costs(start, |cell| canvas.around(cell, &SIDES).into_iter().map(priced).collect())[&goal]
        .to_string()
}

fn score(case: &Case, route: &Route) -> usize {
    assert_eq!(route.ends(), case.canvas().corners());
    route.walk(case.canvas(), &SIDES, "1")
}
