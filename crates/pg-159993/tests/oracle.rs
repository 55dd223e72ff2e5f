//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{SIDES, first, or_minus_one, spread, visits};
use grid_testkit::{Canvas, Case, Dice, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(Oracle::new(pg_159993::solve, generate).with_naive(naive).with_mistakes(MISTAKES));

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-go-straight-exit-forget-lever", |case| {
        or_minus_one(leg(case.canvas(), "S", "E"))
    }),
    Mistake::new("mistake-take-exit-wall-way-lever", |case| {
        legs(leg(&case.canvas().replacing("E", "X"), "S", "L"), leg(case.canvas(), "L", "E"))
    }),
    Mistake::new("mistake-take-start-wall-way-exit", |case| {
        legs(leg(case.canvas(), "S", "L"), leg(&case.canvas().replacing("S", "X"), "L", "E"))
    }),
];

fn generate(dice: &mut Dice) -> Case {
    let canvas = dice.until(|dice| {
        let size = Size::new(dice.side(5..=100), dice.side(5..=100));
        let mut canvas = dice.canvas(size, "O", "X");
        dice.mark(&mut canvas, &["S", "L", "E"], &["O"]).then_some(canvas)
    });
    Case::json_strings([Field::Rows, Field::Cols], canvas)
}

/// One search, whose state also says whether the lever has been pulled.
fn naive(case: &Case) -> String {
    let map = case.canvas();
    let moves = |(cell, is_pulled): (_, bool)| {
        map.moves(cell, &SIDES, "X").map(|to| (to, is_pulled || map.at(to) == "L")).collect()
    };
    let states = visits([(map.find("S")[0], false)], |state| state, moves);
    or_minus_one(first(states, |(cell, is_pulled)| is_pulled && map.at(cell) == "E"))
}

fn leg(map: &Canvas, from: &str, to: &str) -> Option<usize> {
    spread(map, &map.find(from), &SIDES, "X").get(&map.find(to)[0]).copied()
}

fn legs(there: Option<usize>, on: Option<usize>) -> String {
    or_minus_one(there.zip(on).map(|(there, on)| there + on))
}
