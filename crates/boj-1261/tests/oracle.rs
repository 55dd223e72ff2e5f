//! A generator, a naive solver, the rules of a route and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{ONWARD, SIDES, costs, visits};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_1261::solve, generate)
    .with_naive(naive)
    .with_route(score)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::in_any_order("mistake-first-route-not-fewest-walls", |case, order| {
        let (canvas, [start, goal]) = (case.canvas(), case.canvas().corners());
        let onto = |to, walls: usize| (to, walls + usize::from(canvas.at(to) == "1"));
        let found = visits(
            [(start, 0)],
            |(cell, _)| cell,
            |(cell, walls)| {
                canvas.around(cell, order).into_iter().map(|to| onto(to, walls)).collect()
            },
        );
        found
            .into_iter()
            .filter(|&((cell, _), _)| cell == goal)
            .map(|((_, walls), _)| walls.to_string())
            .collect()
    }),
    Mistake::new("mistake-never-move-up-or-left", |case| fewest_walls(case, &ONWARD)),
];

const EXTREMES: &[Extreme] = &[("all-walls", |dice| {
    extreme(dice, |canvas| {
        let corners = canvas.corners();
        canvas.with("1", |cell| !corners.contains(&cell))
    })
})];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(1..=100), dice.side(1..=100));
    let canvas = draw(Canvas::new(size, "0"));
    Case::packed([Field::Cols, Field::Rows], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=100), dice.side(1..=100));
    Case::packed([Field::Cols, Field::Rows], dice.canvas(size, "0", "1"))
}

fn naive(case: &Case) -> String {
    fewest_walls(case, &SIDES)
}

fn fewest_walls(case: &Case, offsets: &[(isize, isize)]) -> String {
    let (canvas, [start, goal]) = (case.canvas(), case.canvas().corners());
    let priced = |cell| (cell, usize::from(canvas.at(cell) == "1"));
    costs(start, |cell| canvas.around(cell, offsets).into_iter().map(priced).collect())[&goal]
        .to_string()
}

fn score(case: &Case, route: &Route) -> usize {
    assert_eq!(route.ends(), case.canvas().corners());
    route.walk(case.canvas(), &SIDES, "1")
}
