//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::or_minus_one;
use grid_testkit::{Canvas, Case, Dice, Extreme, Mistake, Oracle, oracle_tests};
use std::collections::HashSet;

const ORACLE: Oracle = Oracle::new(boj_1525::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-let-gap-slip-end-one", |case| {
        slides(case, |from, to| [1, 3].contains(&from.abs_diff(to)))
    }),
    Mistake::new("mistake-count-boards-route-slides-asked", |case| {
        or_minus_one(naive(case).parse::<usize>().ok().map(|slides| slides + 1))
    }),
];

type Board = [u8; 9];

const SOLVED: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

/// Shuffles by sliding, and now and then swaps two tiles, which no slides can undo.
const EXTREMES: &[Extreme] = &[
    ("most-slides", |_| case([8, 6, 7, 2, 5, 4, 3, 0, 1])),
    ("no-solution", |_| case([2, 1, 3, 4, 5, 6, 7, 8, 0])),
];

fn case(board: [u8; 9]) -> Case {
    let mut canvas = Canvas::new(Size::new(3, 3), "0");
    canvas.size().cells().zip(board).for_each(|(cell, tile)| canvas.set(cell, &tile.to_string()));
    Case::spaced([], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let (mut board, mut gaps) = (SOLVED, [8, 8]);
    let length =
        if dice.is_largest() { 200 } else { dice.side(0..=30).min(dice.any(0..=30) as usize * 2) };
    for _ in 0..length {
        let to = dice.until(|dice| {
            Some(dice.any(0..=8) as usize).filter(|&to| is_beside(gaps[1], to) && to != gaps[0])
        });
        board.swap(gaps[1], to);
        gaps = [gaps[1], to];
    }
    let odds = if dice.is_largest() { 2 } else { 40 };
    if dice.one_in(odds) {
        board = board.map(|tile| [0, 2, 1].get(usize::from(tile)).copied().unwrap_or(tile));
    }
    case(board)
}

fn is_beside(from: usize, to: usize) -> bool {
    (from / 3).abs_diff(to / 3) + (from % 3).abs_diff(to % 3) == 1
}

fn naive(case: &Case) -> String {
    slides(case, is_beside)
}

/// Grows a set of boards from each end in turn, until they meet. No slide changes whether the number
/// of pairs that are out of order is odd.
fn slides(case: &Case, may_slide: fn(usize, usize) -> bool) -> String {
    let tiles =
        Vec::from_iter(case.text().bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0'));
    let out_of_order =
        |at: usize| tiles[at..].iter().filter(|&&later| later != 0 && later < tiles[at]).count();
    if (0..9).map(out_of_order).sum::<usize>() % 2 == 1 {
        return "-1".to_owned();
    }
    let (mut reached, mut count) =
        ([std::array::from_fn(|at| tiles[at]), SOLVED].map(|board| HashSet::from([board])), 0);
    while reached[0].is_disjoint(&reached[1]) {
        for board in reached[count % 2].clone() {
            let gap = board.iter().position(|&tile| tile == 0).expect("a gap");
            for to in (0..9).filter(|&to| may_slide(gap, to)) {
                let mut slid = board;
                slid.swap(gap, to);
                reached[count % 2].insert(slid);
            }
        }
        count += 1;
    }
    count.to_string()
}
