//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{EIGHT, SIDES, first, visits};
use grid_testkit::{Canvas, Case, Dice, Extreme, Mistake, Oracle, oracle_tests};
use std::collections::HashSet;

const ORACLE: Oracle = Oracle::new(boj_16954::solve, generate)
    .with_naive(naive)
    .with_pieces("@")
    .with_mistakes(MISTAKES)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-never-drop-walls", |case| {
        let board = case.canvas();
        let moves = |cell| {
            Vec::from_iter(board.around(cell, &EIGHT).into_iter().filter(|&to| board.at(to) == "."))
        };
        let found =
            first(visits([Cell::new(7, 0)], |cell| cell, moves), |cell| cell == Cell::new(0, 7));
        u8::from(found.is_some()).to_string()
    }),
    Mistake::new("mistake-never-stay-place", |case| play(case, &EIGHT, [true, true])),
    Mistake::new("mistake-never-move-diagonally", |case| {
        play(case, &[&SIDES[..], &[STAY]].concat(), [true, true])
    }),
    Mistake::new("mistake-overlook-wall-drops-onto-cell", |case| {
        play(case, &all_moves(), [true, false])
    }),
    Mistake::new("mistake-step-onto-wall-about-drop", |case| {
        play(case, &all_moves(), [false, true])
    }),
];

const STAY: (isize, isize) = (0, 0);

const EXTREMES: &[Extreme] = &[
    ("no-walls", |_| extreme(|canvas| canvas)),
    ("trapped-at-last", |_| extreme(|canvas| canvas.with("#", |cell| cell.row() == 0))),
];

/// An input that `draw` makes of a blank canvas.
fn extreme(draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(8, 8);
    let canvas = draw(Canvas::new(size, "."));
    Case::packed([], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let mut board = Canvas::new(Size::new(8, 8), ".");
    let walls = dice.any(0..=70) as usize;
    dice.scatter(&mut board, "#", walls);
    board.set(Cell::new(7, 0), ".");
    Case::packed([], board)
}

fn all_moves() -> Vec<(isize, isize)> {
    [&EIGHT[..], &[STAY]].concat()
}

fn naive(case: &Case) -> String {
    play(case, &all_moves(), [true, true])
}

/// Plays it out with the walker in every place that it could be. `minds` says whether walls count
/// before they drop, and after.
fn play(case: &Case, offsets: &[(isize, isize)], minds: [bool; 2]) -> String {
    let (board, mut walls) = (case.canvas(), case.canvas().find("#"));
    let mut places = HashSet::from([Cell::new(7, 0)]);
    for _ in 0..30 {
        places = places.iter().flat_map(|&cell| board.around(cell, offsets)).collect();
        places.retain(|cell| !(minds[0] && walls.contains(cell)));
        walls = walls.iter().flat_map(|&wall| board.around(wall, &[(1, 0)])).collect();
        places.retain(|cell| !(minds[1] && walls.contains(cell)));
        if places.contains(&Cell::new(0, 7)) {
            return "1".to_owned();
        }
    }
    "0".to_owned()
}
