//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, or_minus_one, spread};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_3197::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-forget-swan-own-cell-water", |case| {
        days(case, |lake, _, side| lake.at(side) == ".")
    }),
    Mistake::new("mistake-melt-ice-place-new-water", |case| {
        days(case, |_, melting, side| melting.at(side) != "X")
    }),
    Mistake::new("mistake-melt-ice-once-before-first", |case| {
        Some(naive(case)).filter(|days| days != "0").unwrap_or("1".to_owned())
    }),
];

const EXTREMES: &[Extreme] = &[
    ("many-days", |dice| extreme(dice, |canvas| canvas.with("X", |_| true))),
    ("no-ice", |dice| extreme(dice, |canvas| canvas)),
    ("wide-water-and-many-days", |dice| {
        extreme(dice, |canvas| {
            let rows = canvas.size().rows();
            canvas.with("X", |cell| cell.row() >= rows / 3)
        })
    }),
];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(2..=1500), dice.side(2..=1500));
    let canvas = draw(Canvas::new(size, "."));
    let corners = canvas.corners();
    Case::packed([Field::Rows, Field::Cols], canvas.with("L", |cell| corners.contains(&cell)))
}

fn generate(dice: &mut Dice) -> Case {
    dice.until(|dice| {
        let size = Size::new(dice.side(1..=1500), dice.side(1..=1500));
        let symbols = if dice.one_in(3) { [".", "X"] } else { ["X", "."] };
        let mut lake = dice.canvas(size, symbols[0], symbols[1]);
        dice.mark(&mut lake, &["L", "L"], &symbols)
            .then(|| Case::packed([Field::Rows, Field::Cols], lake))
    })
}

fn naive(case: &Case) -> String {
    days(case, |lake, _, side| lake.at(side) != "X")
}

/// Plays it out day by day. Ice melts if a side `is_water`, given the morning's lake and the lake
/// as it melts.
fn days(case: &Case, is_water: fn(&Canvas, &Canvas, Cell) -> bool) -> String {
    let (mut lake, swans) = (case.canvas().clone(), case.canvas().find("L"));
    let met = (0..=case.weight()).find(|_| {
        let morning = lake.clone();
        for ice in morning.find("X") {
            if morning.around(ice, &SIDES).into_iter().any(|side| is_water(&morning, &lake, side)) {
                lake.set(ice, ".");
            }
        }
        spread(&morning, &swans[..1], &SIDES, "X").contains_key(&swans[1])
    });
    or_minus_one(met)
}
