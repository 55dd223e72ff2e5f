//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, Sides, visits};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_16236::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .naive_up_to(400)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::in_any_order("mistake-eat-first-fish-queue-meets", |case, order| {
        feed(case, order, Rules { breaks_ties: false, ..RULES })
    }),
    Mistake::new("mistake-be-stopped-fish-shark-own", |case| {
        feed(case, &SIDES, Rules { passes_equals: false, ..RULES })
    }),
    Mistake::new("mistake-eat-fish-own-size", |case| {
        feed(case, &SIDES, Rules { eats_equals: true, ..RULES })
    }),
    Mistake::new("mistake-keep-meals-after-growing", |case| {
        feed(case, &SIDES, Rules { resets_meals: false, ..RULES })
    }),
    Mistake::new("mistake-leave-9-shark-began-large", |case| {
        feed(case, &SIDES, Rules { left_behind: "9", ..RULES })
    }),
];

#[derive(Clone, Copy)]
struct Rules {
    breaks_ties: bool,
    passes_equals: bool,
    left_behind: &'static str,
    eats_equals: bool,
    resets_meals: bool,
}

const RULES: Rules = Rules {
    breaks_ties: true,
    passes_equals: true,
    left_behind: "0",
    eats_equals: false,
    resets_meals: true,
};

const EXTREMES: &[Extreme] =
    &[("many-meals", |dice| extreme(dice, |canvas| canvas.with("1", |_| true)))];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let side = dice.side(2..=20);
    let size = Size::new(side, side);
    let canvas = draw(Canvas::new(size, "0"));
    Case::spaced([Field::Side], canvas.with("9", |cell| cell == Cell::new(0, 0)))
}

fn generate(dice: &mut Dice) -> Case {
    let side = dice.side(2..=20);
    let fish = ["0", "1", "1", "2", "1", "2", "3", "4", "5", "6"];
    let kinds = dice.number(3..=fish.len());
    let mut sea = dice.mosaic(Size::new(side, side), &fish[..kinds]);
    dice.scatter(&mut sea, "9", 1);
    Case::spaced([Field::Side], sea)
}

fn naive(case: &Case) -> String {
    feed(case, &SIDES, RULES)
}

fn feed(case: &Case, order: &Sides, rules: Rules) -> String {
    let (mut sea, mut shark) =
        (case.canvas().replacing("9", rules.left_behind), case.canvas().find("9")[0]);
    let (mut size, mut meals, mut time) = (2, 0, 0);
    loop {
        let fish = |cell| sea.at(cell).parse::<usize>().expect("a digit");
        let can_pass = |&to: &Cell| fish(to) < size + usize::from(rules.passes_equals);
        let found = visits(
            [shark],
            |cell| cell,
            |cell| sea.around(cell, order).into_iter().filter(can_pass).collect(),
        );
        let prey = found.into_iter().filter(|&(cell, _)| {
            (1..(size + usize::from(rules.eats_equals)).min(7)).contains(&fish(cell))
        });
        let meal = prey.min_by_key(|&(cell, moves)| {
            (moves, rules.breaks_ties.then_some((cell.row(), cell.col())))
        });
        let Some((cell, moves)) = meal else { return time.to_string() };
        sea.set(cell, "0");
        (shark, time, meals) = (cell, time + moves, meals + 1);
        if meals == size {
            (size, meals) = (size + 1, if rules.resets_meals { 0 } else { meals });
        }
    }
}
