//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, or_minus_one, six_around, visits};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, Terrain, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_7569::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-spread-only-first-ripe-tomato", |case| {
        or_minus_one(days(case.canvas(), 1, six_around))
    }),
    Mistake::new("mistake-never-spread-floor-above-or", |case| {
        or_minus_one(days(case.canvas(), usize::MAX, |canvas, cell| canvas.around(cell, &SIDES)))
    }),
    Mistake::new("mistake-count-first-morning-day", |case| {
        or_minus_one(days(case.canvas(), usize::MAX, six_around).map(|days| days + 1))
    }),
];

const EXTREMES: &[Extreme] = &[
    ("many-starts", |dice| extreme(dice, |canvas| canvas.chequered("1"))),
    ("many-starts-and-days", |dice| {
        extreme(dice, |canvas| canvas.with("1", |cell| cell.row() == 0))
    }),
    ("many-days", |dice| extreme(dice, winding)),
];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(2..=100), dice.side(2..=100)).with_floors(dice.side(1..=100));
    let canvas = draw(Canvas::new(size, "0"));
    Case::spaced([Field::Cols, Field::Rows, Field::Floors], canvas)
}

/// One corridor that winds over every other floor, with a ripe tomato at its start.
fn winding(canvas: Canvas) -> Canvas {
    let size = canvas.size();
    let floor = Terrain::Snake.draw(Size::new(size.rows(), size.cols()), "0", "-1", 0);
    let is_empty = |cell: Cell| {
        let flat = cell.on_floor(0);
        match cell.floor() % 2 {
            0 => floor.at(flat) == "-1",
            _ => flat != floor.corners()[1 - cell.floor() / 2 % 2],
        }
    };
    canvas.with("-1", is_empty).with("1", |cell| cell == Cell::new(0, 0))
}

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(2..=100), dice.side(2..=100)).with_floors(dice.side(1..=100));
    let (mut canvas, ripe) = (dice.canvas(size, "0", "-1"), dice.number(0..=5));
    dice.scatter(&mut canvas, "1", ripe);
    Case::spaced([Field::Cols, Field::Rows, Field::Floors], canvas)
}

/// Plays it out day by day.
fn naive(case: &Case) -> String {
    let (mut canvas, mut days) = (case.canvas().clone(), 0);
    while !canvas.find("0").is_empty() {
        let mut ripening = canvas.find("0");
        ripening.retain(|&cell| {
            six_around(&canvas, cell).into_iter().any(|other| canvas.at(other) == "1")
        });
        if ripening.is_empty() {
            return "-1".to_owned();
        }
        ripening.into_iter().for_each(|cell| canvas.set(cell, "1"));
        days += 1;
    }
    days.to_string()
}

/// The days in which so many of the `ripe` tomatoes reach all the unripe ones.
fn days(canvas: &Canvas, ripe: usize, beside: fn(&Canvas, Cell) -> Vec<Cell>) -> Option<usize> {
    let unripe =
        |cell| beside(canvas, cell).into_iter().filter(|&to| canvas.at(to) == "0").collect();
    let found = visits(canvas.find("1").into_iter().take(ripe), |cell| cell, unripe);
    let ripened = found.iter().filter(|&&(_, day)| day > 0).count();
    (ripened == canvas.find("0").len()).then(|| found.last().map_or(0, |&(_, day)| day))
}
