//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{EIGHT, SIDES};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_14502::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-count-three-new-walls-safe", |case| {
        (safest(case, usize::MAX, &SIDES, 3) + 3).to_string()
    }),
    Mistake::new("mistake-build-twice-on-one-cell", |case| {
        safest(case, usize::MAX, &SIDES, 1).to_string()
    }),
    Mistake::new("mistake-build-on-walls", |case| safest(case, usize::MAX, &SIDES, 0).to_string()),
    Mistake::new("mistake-spread-only-first-virus", |case| safest(case, 1, &SIDES, 3).to_string()),
    Mistake::new("mistake-spread-virus-diagonally", |case| {
        safest(case, usize::MAX, &EIGHT, 3).to_string()
    }),
];

const EXTREMES: &[Extreme] =
    &[("much-virus", |dice| extreme(dice, |canvas| canvas.with("2", |cell| cell.row() == 0)))];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(4..=8), dice.side(4..=8));
    let canvas = draw(Canvas::new(size, "0"));
    Case::spaced([Field::Rows, Field::Cols], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    dice.until(|dice| {
        let size = Size::new(dice.side(3..=8), dice.side(3..=8));
        let mut lab = dice.canvas(size, "0", "1");
        let viruses = if dice.is_largest() { 2 } else { dice.number(2..=10) };
        let has_room = dice.mark(&mut lab, &vec!["2"; viruses], &["0"]) && lab.find("0").len() >= 3;
        has_room.then(|| Case::spaced([Field::Rows, Field::Cols], lab))
    })
}

fn naive(case: &Case) -> String {
    safest(case, usize::MAX, &SIDES, 3).to_string()
}

/// Tries every way to build from `fewest_walls` to three walls, against the first so many `viruses`.
fn safest(case: &Case, viruses: usize, offsets: &[(isize, isize)], fewest_walls: usize) -> usize {
    let (lab, empty) = (case.canvas(), case.canvas().find("0"));
    let places = |cell| {
        Vec::from_iter(
            lab.around(cell, offsets)
                .iter()
                .filter_map(|to| empty.iter().position(|own| own == to)),
        )
    };
    let beside = Vec::from_iter(empty.iter().copied().map(places));
    let starts = Vec::from_iter(lab.find("2").into_iter().take(viruses).flat_map(places));
    let safe = |walls: &[usize]| {
        let (mut is_safe, mut stack) = (vec![true; empty.len()], starts.clone());
        walls.iter().for_each(|&wall| is_safe[wall] = false);
        while let Some(place) = stack.pop() {
            if std::mem::take(&mut is_safe[place]) {
                stack.extend(&beside[place]);
            }
        }
        is_safe.into_iter().filter(|&is_safe| is_safe).count()
    };
    let count = empty.len();
    let triples =
        (0..count).flat_map(|a| (0..=a).flat_map(move |b| (0..=b).map(move |c| [a, b, c])));
    let triples =
        triples.filter(|&[a, b, c]| 1 + usize::from(a != b) + usize::from(b != c) >= fewest_walls);
    let without_walls = (fewest_walls == 0).then(|| safe(&[]));
    triples.map(|walls| safe(&walls)).chain(without_walls).max().unwrap_or(0)
}
