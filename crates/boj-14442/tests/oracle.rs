//! A generator, a naive solver, the rules of a route and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{breaking_moves, or_minus_one, textbook_moves, walls};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_14442::solve, generate)
    .with_naive(naive)
    .with_route(score)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::in_any_order("mistake-one-flag-for-all-breaks", |case, order| {
        cells(breaking_moves(case.canvas(), order, "1", case.number(0), 1))
    }),
    Mistake::new("mistake-break-most-k-minus-one", |case| cells_with(case, case.number(0) - 1)),
    Mistake::new("mistake-break-up-k-plus-one", |case| cells_with(case, case.number(0) + 1)),
    Mistake::new("mistake-break-most-9-walls-k", |case| cells_with(case, case.number(0).min(9))),
];

const EXTREMES: &[Extreme] = &[("no-route", |dice| extreme(dice, sealed))];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(1..=1000), dice.side(1..=1000));
    let canvas = draw(Canvas::new(size, "0"));
    Case::packed([Field::Rows, Field::Cols, Field::Number(10)], canvas)
}

/// Walls in the goal so thickly that the search has to visit every state that it can.
fn sealed(canvas: Canvas) -> Canvas {
    let [start, goal] = canvas.corners();
    let is_near = |cell: Cell| goal.row() - cell.row() + goal.col() - cell.col() <= 11;
    canvas.with("1", |cell| is_near(cell) && cell != goal && cell != start)
}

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

fn cells(moves: Option<usize>) -> String {
    or_minus_one(moves.map(|moves| moves + 1))
}

fn cells_with(case: &Case, breaks: usize) -> String {
    cells(textbook_moves(&walls(case.canvas(), "1"), breaks))
}
