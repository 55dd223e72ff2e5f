//! A generator, a naive solver, the rules of a route and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{JUMPS, SIDES, costs, first, or_minus_one, visits};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_1600::solve, generate)
    .with_naive(naive)
    .with_route(score)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::in_any_order("mistake-one-flag-for-all-jumps", |case, order| {
        let (canvas, [start, goal]) = (case.canvas(), case.canvas().corners());
        let found = visits(
            [(start, case.number(0))],
            |(cell, _)| cell,
            |(cell, left)| {
                let steps = canvas.moves(cell, order, "1").map(|to| (to, left));
                let jumps = canvas
                    .moves(cell, &JUMPS, "1")
                    .filter_map(|to| Some((to, left.checked_sub(1)?)));
                // Half of the variants try the jumps first.
                if order[0] < order[1] {
                    steps.chain(jumps).collect()
                } else {
                    jumps.chain(steps).collect()
                }
            },
        );
        or_minus_one(first(found, |(cell, _)| cell == goal))
    }),
    Mistake::new("mistake-allow-k-plus-one-jumps", |case| fewest_moves(case, case.number(0) + 1)),
    Mistake::new("mistake-allow-only-k-minus-one", |case| {
        fewest_moves(case, case.number(0).saturating_sub(1))
    }),
];

const EXTREMES: &[Extreme] = &[("no-route", |dice| extreme(dice, sealed))];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(1..=200), dice.side(1..=200));
    let canvas = draw(Canvas::new(size, "0"));
    Case::spaced([Field::Number(30), Field::LineBreak, Field::Cols, Field::Rows], canvas)
}

/// Walls in the goal so thickly that the search has to visit every state that it can.
fn sealed(canvas: Canvas) -> Canvas {
    let [start, goal] = canvas.corners();
    let is_near = |cell: Cell| goal.row() - cell.row() + goal.col() - cell.col() <= 3;
    canvas.with("1", |cell| is_near(cell) && cell != goal && cell != start)
}

fn generate(dice: &mut Dice) -> Case {
    let header = [Field::Number(dice.number(0..=30)), Field::LineBreak, Field::Cols, Field::Rows];
    let size = Size::new(dice.side(1..=200), dice.side(1..=200));
    Case::spaced(header, dice.canvas(size, "0", "1"))
}

fn naive(case: &Case) -> String {
    fewest_moves(case, case.number(0).min(case.weight()))
}

fn fewest_moves(case: &Case, jumps: usize) -> String {
    let (canvas, [start, goal]) = (case.canvas(), case.canvas().corners());
    let moves = costs((start, jumps), |(cell, left)| {
        let steps = canvas.moves(cell, &SIDES, "1").map(|to| (to, left));
        let jumps =
            canvas.moves(cell, &JUMPS, "1").filter_map(|to| Some((to, left.checked_sub(1)?)));
        steps.chain(jumps).map(|state| (state, 1)).collect()
    });
    or_minus_one(
        moves.into_iter().filter(|&((cell, _), _)| cell == goal).map(|(_, moves)| moves).min(),
    )
}

fn score(case: &Case, route: &Route) -> usize {
    let (canvas, cells) = (case.canvas(), route.cells());
    assert_eq!(route.ends(), canvas.corners());
    assert_eq!(route.walk(canvas, &[&SIDES[..], &JUMPS].concat(), "1"), 0);
    let jumps = cells.windows(2).filter(|pair| canvas.around(pair[0], &JUMPS).contains(&pair[1]));
    assert!(jumps.count() <= case.number(0), "too many jumps");
    cells.len() - 1
}
