//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{EIGHT, SIDES, groups};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(pg_250136::solve, generate)
        .with_naive(|case| most_oil(case, &SIDES, 1))
        .with_mistakes(MISTAKES)
        .with_extremes(EXTREMES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-join-cells-touch-only-corner", |case| most_oil(case, &EIGHT, 1)),
    Mistake::new("mistake-count-pool-for-each-cell", |case| most_oil(case, &SIDES, usize::MAX)),
];

const EXTREMES: &[Extreme] = &[("many-groups", |dice| {
    let size = Size::new(dice.side(1..=500), dice.side(1..=500));
    Case::json_numbers([Field::Rows, Field::Cols], Canvas::new(size, "0").chequered("1"))
})];

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=500), dice.side(1..=500));
    let symbols = if dice.is_largest() || dice.one_in(3) { ["1", "0"] } else { ["0", "1"] };
    Case::json_numbers([Field::Rows, Field::Cols], dice.mosaic(size, &symbols))
}

/// Tries each column. A pool counts for each of its cells there, up to `most_times`.
fn most_oil(case: &Case, offsets: &[(isize, isize)], most_times: usize) -> String {
    let pools = groups(case.canvas(), "1", offsets);
    let drill = |col| {
        let times =
            |pool: &[Cell]| pool.iter().filter(|cell| cell.col() == col).take(most_times).count();
        pools.iter().map(|pool| pool.len() * times(pool)).sum::<usize>()
    };
    (0..case.canvas().size().cols()).map(drill).max().unwrap_or(0).to_string()
}
