//! A generator, a naive solver and typical mistakes.

use grid_testkit::naive::{SIDES, costs, visits};
use grid_testkit::{Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_13549::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-charge-second-doubling", |case| time(case, 1, 3)),
    Mistake::in_any_order("mistake-keep-first-arrival-each-point", |case, order| {
        let (start, goal) = (case.number(0), case.number(1));
        let moves = |(at, time): (usize, usize)| {
            let (double, back, on) =
                ((2 * at, time), (at.saturating_sub(1), time + 1), (at + 1, time + 1));
            // The two orders that step on last happen to be right.
            let wrong_orders =
                [[back, on, double], [on, back, double], [on, double, back], [double, on, back]];
            let tried =
                wrong_orders[SIDES.iter().position(|&side| side == order[0]).expect("a side")];
            tried.into_iter().filter(|&(to, _)| to <= 2 * start.max(goal)).collect()
        };
        let found = visits([(start, 0)], |(at, _)| at, moves)
            .into_iter()
            .filter(|&((at, _), _)| at == goal);
        found.map(|((_, time), _)| time.to_string()).collect()
    }),
    Mistake::new("mistake-never-go-past-farther-two", |case| time(case, 0, 1)),
];

const EXTREMES: &[Extreme] = &[
    ("far-behind", |dice| Case::numbers([far(dice), Field::Number(0)])),
    ("far-ahead", |dice| Case::numbers([Field::Number(0), far(dice)])),
];

fn far(dice: &mut Dice) -> Field {
    Field::Number(dice.side(1..=317).pow(2).min(100_000) - 1)
}

fn generate(dice: &mut Dice) -> Case {
    let most = (dice.side(0..=317).pow(2) + 4).min(100_000);
    let places = if dice.is_largest() {
        [[0, 100_000], [100_000, 0], [1, 99_999], [50_001, 100_000]][dice.any(0..=3) as usize]
    } else {
        [0; 2].map(|_| dice.any(0..=most as i64) as usize)
    };
    Case::numbers(places.map(Field::Number))
}

fn naive(case: &Case) -> String {
    time(case, 0, 3)
}

/// With this price for `doubling`, on a line that ends at `room` times the farther point.
fn time(case: &Case, doubling: usize, room: usize) -> String {
    let (start, goal) = (case.number(0), case.number(1));
    let moves = |at: usize| [(2 * at, doubling), (at.saturating_sub(1), 1), (at + 1, 1)];
    let times = costs(start, |at| {
        moves(at).into_iter().filter(|&(to, _)| to <= room * start.max(goal)).collect()
    });
    times[&goal].to_string()
}
