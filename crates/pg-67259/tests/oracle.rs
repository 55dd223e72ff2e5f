//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{ONWARD, SIDES, Sides, costs, or_minus_one};
use grid_testkit::{Canvas, Case, Dice, Field, Mistake, Oracle, oracle_tests};
use std::collections::{HashMap, VecDeque};

oracle_tests!(
    Oracle::new(pg_67259::solve, generate)
        .with_naive(|case| cheapest(case.canvas(), &SIDES, None))
        .with_mistakes(MISTAKES)
);

type Way = (isize, isize);

const MISTAKES: &[Mistake] = &[
    Mistake::in_any_order("mistake-keep-one-cost-cell-cheaper", |case, order| {
        with_one_cost(case.canvas(), order)
    }),
    Mistake::new("mistake-begin-facing-right-pay-turn", |case| {
        cheapest(case.canvas(), &SIDES, Some((0, 1)))
    }),
    Mistake::new("mistake-never-build-up-or-left", |case| cheapest(case.canvas(), &ONWARD, None)),
];

fn generate(dice: &mut Dice) -> Case {
    let side = dice.side(3..=25);
    let mut canvas = dice.canvas(Size::new(side, side), "0", "1");
    dice.connect(&mut canvas);
    Case::json_numbers([Field::Side], canvas)
}

fn moves(
    board: &Canvas,
    ways: &[Way],
    (cell, heading): (Cell, Option<Way>),
) -> Vec<((Cell, Option<Way>), usize)> {
    let step = |&way: &Way| {
        let cost = if heading.is_some_and(|heading| heading != way) { 600 } else { 100 };
        Some(((board.moves(cell, &[way], "1").next()?, Some(way)), cost))
    };
    ways.iter().filter_map(step).collect()
}

fn cheapest(board: &Canvas, ways: &[Way], heading: Option<Way>) -> String {
    let [start, goal] = board.corners();
    let least = costs((start, heading), |state| moves(board, ways, state));
    or_minus_one(
        least.into_iter().filter(|&((cell, _), _)| cell == goal).map(|(_, cost)| cost).min(),
    )
}

fn with_one_cost(board: &Canvas, order: &Sides) -> String {
    let [start, goal] = board.corners();
    let (mut least, mut queue) =
        (HashMap::from([(start, 0)]), VecDeque::from([((start, None), 0)]));
    while let Some((state, so_far)) = queue.pop_front() {
        for (next, cost) in moves(board, order, state) {
            if so_far + cost < *least.get(&next.0).unwrap_or(&usize::MAX) {
                least.insert(next.0, so_far + cost);
                queue.push_back((next, so_far + cost));
            }
        }
    }
    or_minus_one(least.get(&goal).copied())
}
