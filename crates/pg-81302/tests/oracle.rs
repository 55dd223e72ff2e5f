//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::SIDES;
use grid_testkit::{Canvas, Case, Dice, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(pg_81302::solve, generate)
        .with_naive(|case| verdicts(case, |between| between.iter().any(|&symbol| symbol != "X")))
        .with_mistakes(MISTAKES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-see-through-partitions", |case| {
        verdicts(case, |between| !between.is_empty())
    }),
    Mistake::new("mistake-one-partition-parts-diagonal", |case| {
        verdicts(case, |between| !between.is_empty() && !between.contains(&"X"))
    }),
];

/// Each floor is a room. Most have few people, since a full room is nearly always too close.
fn generate(dice: &mut Dice) -> Case {
    let mut rooms = Canvas::new(Size::new(5, 5).with_floors(5), "O");
    let [partitions, people] = [dice.any(0..=150), dice.any(2..=25)];
    dice.scatter(&mut rooms, "X", partitions as usize);
    dice.scatter(&mut rooms, "P", people as usize);
    Case::json_strings([], rooms)
}

/// Looks at each pair of people. `is_open` is given the cells that touch both.
fn verdicts(case: &Case, is_open: fn(&[&str]) -> bool) -> String {
    let (rooms, mut verdicts) = (case.canvas(), [1; 5]);
    let people = rooms.find("P");
    for &one in &people {
        let beside = rooms.around(one, &SIDES);
        for &other in people.iter().filter(|&&other| other != one) {
            let between =
                rooms.around(other, &SIDES).into_iter().filter(|cell| beside.contains(cell));
            if beside.contains(&other)
                || is_open(&Vec::from_iter(between.map(|cell| rooms.at(cell))))
            {
                verdicts[one.floor()] = 0;
            }
        }
    }
    format!("{verdicts:?}").replace(' ', "")
}
