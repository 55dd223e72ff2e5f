//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{first, six_around, visits};
use grid_testkit::{Case, Dice, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_6593::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement();

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-move-next-floor-but-never", |case| {
        report(case, |from, to| to.floor() >= from.floor(), 0)
    }),
    Mistake::new("mistake-never-change-floors", |case| {
        report(case, |from, to| to.floor() == from.floor(), 0)
    }),
    Mistake::new("mistake-count-cubes-route-moves-asked", |case| report(case, |_, _| true, 1)),
];

fn generate(dice: &mut Dice) -> Case {
    let building = |dice: &mut Dice| {
        let size = Size::new(dice.side(1..=30), dice.side(1..=30)).with_floors(dice.side(1..=30));
        let mut cubes = dice.canvas(size, ".", "#");
        let header = [Field::Floors, Field::Rows, Field::Cols];
        dice.mark(&mut cubes, &["E", "S"], &["."])
            .then(|| Case::packed(header, cubes).with_blank_lines())
    };
    Case::ended_by(dice.tests(3, |dice| dice.until(building)), "0 0 0")
}

fn naive(case: &Case) -> String {
    report(case, |_, _| true, 0)
}

fn report(case: &Case, may_move: fn(Cell, Cell) -> bool, extra: usize) -> String {
    case.each(|test| {
        let cubes = test.canvas();
        let moves = |cell| {
            six_around(cubes, cell)
                .into_iter()
                .filter(|&to| cubes.at(to) != "#" && may_move(cell, to))
                .collect()
        };
        let minutes =
            first(visits(cubes.find("S"), |cell| cell, moves), |cell| cubes.at(cell) == "E");
        minutes.map_or("Trapped!".to_owned(), |minutes| {
            format!("Escaped in {} minute(s).", minutes + extra)
        })
    })
}
