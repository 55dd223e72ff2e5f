//! A generator, a naive solver, the rules of a route and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{
    ONWARD, SIDES, breaking_moves, depth_first_moves, or_minus_one, textbook_moves, walls,
};
use grid_testkit::{Canvas, Case, Dice, Field, Mistake, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_2178::solve, generate)
    .with_naive(naive)
    .with_route(score)
    .with_mistakes(MISTAKES)
    .past_the_statement();

oracle_tests!(ORACLE, agrees_on_every_grid_up_to_4_by_4);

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

fn agrees_on_every_grid_up_to_4_by_4() {
    ORACLE.assert_agrees(Canvas::every_maze(4, "1", "0").map(case));
}

fn cells(moves: Option<usize>) -> String {
    or_minus_one(moves.map(|moves| moves + 1))
}
