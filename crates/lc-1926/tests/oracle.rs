//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{EIGHT, SIDES, or_minus_one, spread};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_1926::solve, generate)
        .with_naive(|case| nearest(case, &SIDES, 1))
        .with_mistakes(MISTAKES)
        .with_extremes(EXTREMES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-take-entrance-for-exit", |case| nearest(case, &SIDES, 0)),
    Mistake::new("mistake-move-diagonally", |case| nearest(case, &EIGHT, 1)),
];

const EXTREMES: &[Extreme] = &[("no-exit", |dice| {
    let mut maze = Canvas::new(Size::new(dice.side(3..=100), dice.side(3..=100)), ".");
    maze.frame("+");
    entered_at(maze, Cell::new(1, 1))
})];

fn entered_at(mut maze: Canvas, entrance: Cell) -> Case {
    maze.set(entrance, ".");
    Case::json_characters(
        [Field::Rows, Field::Cols, Field::Cell(entrance.row(), entrance.col())],
        maze,
    )
}

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=100), dice.side(1..=100));
    let mut maze = dice.canvas(size, ".", "+");
    if dice.is_largest() || dice.one_in(2) {
        maze.frame("+");
        dice.scatter(&mut maze, ".", 3);
    }
    let [row, col] = [size.rows(), size.cols()].map(|side| dice.any(0..=side as i64 - 1) as usize);
    entered_at(maze, Cell::new(row, col))
}

fn nearest(case: &Case, offsets: &[(isize, isize)], least_moves: usize) -> String {
    let maze = case.canvas();
    let exits = spread(maze, &[case.cell()], offsets, "+")
        .into_iter()
        .filter(|&(cell, _)| maze.around(cell, &SIDES).len() < SIDES.len());
    or_minus_one(exits.map(|(_, moves)| moves).filter(|&moves| moves >= least_moves).min())
}
