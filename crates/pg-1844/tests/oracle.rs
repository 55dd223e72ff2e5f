//! A generator, a naive solver, the rules of a route and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{
    ONWARD, SIDES, breaking_moves, depth_first_moves, or_minus_one, textbook_moves, walls,
};
use grid_testkit::{Case, Dice, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(pg_1844::solve, generate)
    .with_naive(|case| cells(textbook_moves(&walls(case.canvas(), "0"), 0)))
    .with_route(|case, route| route.cross(case.canvas(), "0", 0))
    .with_mistakes(MISTAKES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-count-moves-route-cells-asked", |case| {
        or_minus_one(breaking_moves(case.canvas(), &SIDES, "0", 0, 1))
    }),
    Mistake::in_any_order("mistake-search-depth-first-take-first", |case, order| {
        cells(depth_first_moves(case.canvas(), order, "0"))
    }),
    Mistake::new("mistake-never-move-up-or-left", |case| {
        cells(breaking_moves(case.canvas(), &ONWARD, "0", 0, 1))
    }),
];

fn generate(dice: &mut Dice) -> Case {
    let rows = dice.side(1..=100);
    let size = Size::new(rows, dice.side(1..=100).max(if rows == 1 { 2 } else { 1 }));
    Case::json_numbers([Field::Rows, Field::Cols], dice.canvas(size, "1", "0"))
}

fn cells(moves: Option<usize>) -> String {
    or_minus_one(moves.map(|moves| moves + 1))
}
