//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{ONWARD, SIDES, costs, visits};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_4485::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-leave-first-cell-unpaid", |case| {
        report(case, |cave| cheapest(cave, &SIDES))
    }),
    Mistake::in_any_order("mistake-first-route-not-cheapest", |case, order| {
        report(case, |cave| {
            let [start, goal] = cave.corners();
            let moves = |(cell, paid)| {
                cave.around(cell, order).into_iter().map(|to| (to, paid + toll(cave, to))).collect()
            };
            let found = visits([(start, toll(cave, start))], |(cell, _)| cell, moves);
            found
                .into_iter()
                .filter(|&((cell, _), _)| cell == goal)
                .map(|((_, paid), _)| paid)
                .sum()
        })
    }),
    Mistake::new("mistake-never-move-up-or-left", |case| {
        report(case, |cave| toll(cave, Cell::new(0, 0)) + cheapest(cave, &ONWARD))
    }),
];

const TOLLS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

const EXTREMES: &[Extreme] =
    &[("mixed-costs", |dice| Case::ended_by(dice.tests(5, mixed_costs), "0"))];

fn mixed_costs(dice: &mut Dice) -> Case {
    let side = dice.side(2..=125);
    Case::spaced([Field::Side], dice.numbers(Size::new(side, side), 0..=9))
}

fn generate(dice: &mut Dice) -> Case {
    let cave = |dice: &mut Dice| {
        let side = dice.side(2..=125);
        let size = Size::new(side, side);
        Case::spaced(
            [Field::Side],
            if dice.one_in(3) { dice.numbers(size, 0..=9) } else { dice.mosaic(size, &TOLLS) },
        )
    };
    Case::ended_by(dice.tests(3, cave), "0")
}

fn naive(case: &Case) -> String {
    report(case, |cave| toll(cave, Cell::new(0, 0)) + cheapest(cave, &SIDES))
}

fn toll(cave: &Canvas, cell: Cell) -> usize {
    cave.at(cell).parse().expect("a digit")
}

/// Without the toll of the start.
fn cheapest(cave: &Canvas, offsets: &[(isize, isize)]) -> usize {
    let [start, goal] = cave.corners();
    costs(start, |cell| {
        cave.around(cell, offsets).into_iter().map(|to| (to, toll(cave, to))).collect()
    })[&goal]
}

fn report(case: &Case, cost: impl Fn(&Canvas) -> usize) -> String {
    let mut number = 0;
    case.each(|test| {
        number += 1;
        format!("Problem {number}: {}", cost(test.canvas()))
    })
}
