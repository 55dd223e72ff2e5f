//! A generator, a naive solver and the rules of a route.

use grid_core::Size;
use grid_testkit::naive::{SIDES, costs, or_minus_one};
use grid_testkit::{Case, Dice, Field, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_1600::solve, generate).with_naive(naive).with_route(score);

oracle_tests!(ORACLE);

const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

fn generate(dice: &mut Dice) -> Case {
    let header = [Field::Number(dice.number(0..=30)), Field::LineBreak, Field::Cols, Field::Rows];
    let size = Size::new(dice.side(1..=200), dice.side(1..=200));
    Case::spaced(header, dice.canvas(size, "0", "1"))
}

fn naive(case: &Case) -> String {
    let (canvas, [start, goal]) = (case.canvas(), case.canvas().corners());
    let moves = costs((start, case.number(0).min(case.weight())), |(cell, left)| {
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
