//! A generator, a naive solver and the rules of a route.

use grid_core::Size;
use grid_testkit::naive::{or_minus_one, textbook_moves, walls};
use grid_testkit::{Case, Dice, Field, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_14442::solve, generate).with_naive(naive).with_route(score);

oracle_tests!(ORACLE);

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=1000), dice.side(1..=1000));
    let header = [Field::Rows, Field::Cols, Field::Number(dice.number(1..=10))];
    Case::packed(header, dice.canvas(size, "0", "1"))
}

fn naive(case: &Case) -> String {
    let walls_there = case.canvas().find("1").len();
    let moves = textbook_moves(&walls(case.canvas(), "1"), case.number(0).min(walls_there));
    or_minus_one(moves.map(|moves| moves + 1))
}

fn score(case: &Case, route: &Route) -> usize {
    route.cross(case.canvas(), "1", case.number(0))
}
