//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, spread};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_16946::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .naive_up_to(400)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-add-room-again-each-side", |case| {
        table(case, |canvas, wall| {
            (1 + canvas.moves(wall, &SIDES, "1").map(|side| reach(canvas, side)).sum::<usize>())
                % 10
        })
    }),
    Mistake::new("mistake-leave-out-remainder-10", |case| table(case, reach)),
    Mistake::new("mistake-leave-opened-wall-itself-out", |case| {
        table(case, |canvas, wall| (reach(canvas, wall) - 1) % 10)
    }),
];

const EXTREMES: &[Extreme] = &[
    ("many-rooms", |dice| extreme(dice, |canvas| canvas.chequered("1"))),
    ("many-walls-in-one-room", |dice| {
        extreme(dice, |canvas| canvas.with("1", |cell| cell.row() % 2 == 1 && cell.col() % 2 == 1))
    }),
];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(1..=1000), dice.side(1..=1000));
    let canvas = draw(Canvas::new(size, "0"));
    Case::packed([Field::Rows, Field::Cols], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=1000), dice.side(1..=1000));
    Case::packed([Field::Rows, Field::Cols], dice.mosaic(size, &["0", "1"]))
}

/// Searches afresh from each wall.
fn naive(case: &Case) -> String {
    table(case, |canvas, wall| reach(canvas, wall) % 10)
}

fn reach(canvas: &Canvas, from: Cell) -> usize {
    spread(canvas, &[from], &SIDES, "1").len()
}

fn table(case: &Case, count: fn(&Canvas, Cell) -> usize) -> String {
    let mut table = case.canvas().clone();
    for wall in case.canvas().find("1") {
        table.set(wall, &count(case.canvas(), wall).to_string());
    }
    table.text("")
}
