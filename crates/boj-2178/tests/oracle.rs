//! A generator, a naive solver and the rules of a route.

use grid_core::Size;
use grid_testkit::naive::{or_minus_one, textbook_moves, walls};
use grid_testkit::{Canvas, Case, Dice, Field, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_2178::solve, generate).with_naive(naive).with_route(score);

oracle_tests!(ORACLE);

fn case(canvas: Canvas) -> Case {
    Case::packed([Field::Rows, Field::Cols], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(2..=100), dice.side(2..=100));
    let mut canvas = dice.canvas(size, "1", "0");
    dice.connect(&mut canvas);
    case(canvas)
}

fn naive(case: &Case) -> String {
    or_minus_one(textbook_moves(&walls(case.canvas(), "0"), 0).map(|moves| moves + 1))
}

fn score(case: &Case, route: &Route) -> usize {
    route.cross(case.canvas(), "0", 0)
}

#[test]
fn agrees_on_every_grid_up_to_4_by_4() {
    ORACLE.assert_agrees(Canvas::every_maze(4, "1", "0").map(case));
}
