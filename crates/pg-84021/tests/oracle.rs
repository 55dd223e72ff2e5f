//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, groups};
use grid_testkit::{Canvas, Case, Dice, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(pg_84021::solve, generate)
        .with_naive(|case| filled(case, &TURNS, true))
        .with_mistakes(MISTAKES)
);

/// A way to lay a piece down: how many quarter turns it gets, and whether it is flipped first.
type Pose = (usize, bool);
type Shape = Vec<(i64, i64)>;

const TURNS: [Pose; 4] = [(0, false), (1, false), (2, false), (3, false)];

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-never-turn-piece", |case| filled(case, &TURNS[..1], true)),
    Mistake::new("mistake-flip-piece", |case| {
        filled(case, &[TURNS, TURNS.map(|(turns, _)| (turns, true))].concat(), true)
    }),
    Mistake::new("mistake-use-piece-again", |case| filled(case, &TURNS, false)),
];

/// The shape in that pose, with its least row and its least column at 0.
fn posed(shape: &Shape, (turns, is_flipped): Pose) -> Shape {
    let flipped = shape.iter().map(|&(row, col)| if is_flipped { (col, row) } else { (row, col) });
    let cells = flipped.map(|cell| (0..turns).fold(cell, |(row, col), _| (-col, row)));
    let (top, left) = cells
        .clone()
        .fold((i64::MAX, i64::MAX), |(top, left), (row, col)| (top.min(row), left.min(col)));
    cells.map(|(row, col)| (row - top, col - left)).collect()
}

/// Tries each piece in each pose on each hole. Floor 0 is the board, and floor 1 the table.
fn filled(case: &Case, poses: &[Pose], is_used_up: bool) -> String {
    let [holes, mut pieces] = [("0", 0), ("1", 1)].map(|(symbol, floor)| {
        let own = groups(case.canvas(), symbol, &SIDES)
            .into_iter()
            .filter(|group| group[0].floor() == floor);
        Vec::from_iter(own.map(|group| {
            Shape::from_iter(group.iter().map(|cell| (cell.row() as i64, cell.col() as i64)))
        }))
    });
    let mut filled = 0;
    for hole in holes.iter().map(|hole| posed(hole, TURNS[0])) {
        let fits = |piece: &Shape| {
            piece.len() == hole.len()
                && poses
                    .iter()
                    .any(|&pose| posed(piece, pose).iter().all(|cell| hole.contains(cell)))
        };
        if let Some(piece) = pieces.iter().position(fits) {
            filled += hole.len();
            if is_used_up {
                pieces.remove(piece);
            }
        }
    }
    filled.to_string()
}

/// Holes and pieces come from the same few shapes, so that some fit.
fn generate(dice: &mut Dice) -> Case {
    let side = dice.side(3..=50);
    let shapes = Vec::from_iter((0..side / 3 + 1).map(|_| any_shape(dice)));
    let size = Size::new(side, side).with_floors(2);
    let mut both = Canvas::new(size, "0").with("1", |cell| cell.floor() == 0);
    for (floor, symbol) in [(0, "0"), (1, "1")] {
        let (mut tries, mut is_empty) = (0, true);
        while tries < side * side || is_empty {
            let shape = if tries < side * side {
                &shapes[dice.any(0..=shapes.len() as i64 - 1) as usize]
            } else {
                &vec![(0, 0)]
            };
            let pose = (dice.any(0..=3) as usize, dice.one_in(4));
            let [top, left] = [(); 2].map(|()| dice.any(0..=side as i64 - 1));
            let place = |&(row, col): &(i64, i64)| {
                Cell::new((top + row) as usize, (left + col) as usize).on_floor(floor)
            };
            let cells = Vec::from_iter(posed(shape, pose).iter().map(place));
            let is_clear = |&cell: &Cell| {
                size.contains(cell)
                    && both
                        .around(cell, &SIDES)
                        .into_iter()
                        .chain([cell])
                        .all(|near| both.at(near) != symbol)
            };
            if cells.iter().all(is_clear) {
                cells.into_iter().for_each(|cell| both.set(cell, symbol));
                is_empty = false;
            }
            tries += 1;
        }
    }
    Case::json_numbers([Field::Side], both)
}

fn any_shape(dice: &mut Dice) -> Shape {
    let (mut shape, len) = (vec![(0, 0)], dice.any(1..=6) as usize);
    while shape.len() < len {
        let (row, col) = shape[dice.any(0..=shape.len() as i64 - 1) as usize];
        let (down, right) = SIDES[dice.any(0..=3) as usize];
        let cell = (row + down as i64, col + right as i64);
        shape.extend((!shape.contains(&cell)).then_some(cell));
    }
    shape
}
