//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, first, or_minus_one, visits};
use grid_testkit::{Canvas, Case, Dice, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(pg_169199::solve, generate)
        .with_naive(|case| or_minus_one(slides(case.canvas(), &["D"])))
        .with_mistakes(MISTAKES)
);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-count-slide-over-goal-reaching", |case| {
        let board = case.canvas();
        let passes_goal = |cell| {
            SIDES
                .iter()
                .any(|&way| slide(board, cell, way, &["D"]).iter().any(|&on| board.at(on) == "G"))
        };
        or_minus_one(first(stops(board, &["D"]), passes_goal).map(|moves| moves + 1))
    }),
    Mistake::new("mistake-take-robot-first-cell-wall", |case| {
        or_minus_one(slides(case.canvas(), &["D", "R"]))
    }),
];

fn generate(dice: &mut Dice) -> Case {
    let canvas = dice.until(|dice| {
        let size = Size::new(dice.side(3..=100), dice.side(3..=100));
        let mut canvas = dice.canvas(size, ".", "D");
        dice.mark(&mut canvas, &["R", "G"], &["."]).then_some(canvas)
    });
    Case::json_strings([Field::Rows, Field::Cols], canvas)
}

/// The cells of one slide, from where it begins.
fn slide(board: &Canvas, from: Cell, way: (isize, isize), walls: &[&str]) -> Vec<Cell> {
    let further = |&cell: &Cell| {
        board.around(cell, &[way]).pop().filter(|&to| !walls.contains(&board.at(to)))
    };
    std::iter::successors(Some(from), further).collect()
}

fn stops(board: &Canvas, walls: &[&str]) -> Vec<(Cell, usize)> {
    let moves =
        |cell| SIDES.iter().filter_map(|&way| slide(board, cell, way, walls).pop()).collect();
    visits(board.find("R"), |cell| cell, moves)
}

fn slides(board: &Canvas, walls: &[&str]) -> Option<usize> {
    first(stops(board, walls), |cell| board.at(cell) == "G")
}
