//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, first, or_minus_one, visits};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_13460::solve, generate)
    .with_naive(naive)
    .with_pieces("RB")
    .with_mistakes(MISTAKES)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-count-win-blue-drops-same", |case| {
        or_minus_one(tilts(case, Rules { may_both_drop: true, ..RULES }))
    }),
    Mistake::new("mistake-let-marbles-share-cell", |case| {
        or_minus_one(tilts(case, Rules { do_collide: false, ..RULES }))
    }),
    Mistake::new("mistake-allow-eleventh-tilt", |case| {
        or_minus_one(tilts(case, Rules { most: 11, ..RULES }))
    }),
    Mistake::new("mistake-give-up-before-tenth-tilt", |case| {
        or_minus_one(tilts(case, Rules { most: 9, ..RULES }))
    }),
];

#[derive(Clone, Copy)]
struct Rules {
    may_both_drop: bool,
    do_collide: bool,
    most: usize,
}

const RULES: Rules = Rules { may_both_drop: false, do_collide: true, most: 10 };

/// Some boards take about ten tilts, which chance seldom gives.
const EXTREMES: &[Extreme] = &[("no-win", no_win)];

/// The hole is walled in, and the marbles are free to roll in all four directions.
fn no_win(_dice: &mut Dice) -> Case {
    let mut board = Canvas::new(Size::new(10, 10), ".");
    board.frame("#");
    for (row, col, symbol) in [(1, 1, "O"), (1, 2, "#"), (2, 1, "#"), (5, 5, "R"), (6, 7, "B")] {
        board.set(Cell::new(row, col), symbol);
    }
    Case::packed([Field::Rows, Field::Cols], board)
}

fn generate(dice: &mut Dice) -> Case {
    let is_long = dice.is_largest() || dice.one_in(12);
    dice.until(|dice| {
        let sides =
            [0; 2].map(|_| if is_long { dice.any(9..=10) as usize } else { dice.side(1..=8) + 2 });
        let mut board = Canvas::new(Size::new(sides[0], sides[1]), ".");
        let walls =
            dice.any(if is_long { 20..=40 } else { 0..=sides[0] as i64 * sides[1] as i64 / 3 });
        dice.scatter(&mut board, "#", walls as usize);
        board.frame("#");
        let case = dice
            .mark(&mut board, &["R", "O", "B"], &["."])
            .then(|| Case::packed([Field::Rows, Field::Cols], board))?;
        (!is_long || tilts(&case, Rules { most: 12, ..RULES }).is_some_and(|tilts| tilts > 8))
            .then_some(case)
    })
}

fn naive(case: &Case) -> String {
    or_minus_one(tilts(case, RULES))
}

fn tilts(case: &Case, rules: Rules) -> Option<usize> {
    let board = case.canvas();
    let [red, blue, hole] = ["R", "B", "O"].map(|mark| board.find(mark)[0]);
    // Each marble creeps a cell at a time, until neither can.
    let tilt = |mut marbles: [Cell; 2], side| loop {
        let before = marbles;
        for index in [0, 1] {
            let is_free = |&to: &Cell| {
                marbles[index] != hole
                    && (to != marbles[1 - index] || to == hole || !rules.do_collide)
            };
            marbles[index] =
                board.moves(marbles[index], &[side], "#").find(is_free).unwrap_or(marbles[index]);
        }
        if marbles == before {
            return marbles;
        }
    };
    let goes_on = |&[red, blue]: &[Cell; 2]| blue != hole || red == hole && rules.may_both_drop;
    let found = visits(
        [[red, blue]],
        |marbles| marbles,
        |marbles| SIDES.map(|side| tilt(marbles, side)).into_iter().filter(goes_on).collect(),
    );
    first(found, |[red, _]| red == hole).filter(|&tilts| tilts <= rules.most)
}
