//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, first, groups, or_minus_one, visits};
use grid_testkit::{Canvas, Case, Dice, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(pg_87694::solve, generate)
        .with_naive(|case| walk(case, is_on_outline))
        .with_mistakes(MISTAKES)
);

const MISTAKES: &[Mistake] = &[Mistake::new("mistake-jump-between-lines", |case| {
    walk(case, |land, _, to| {
        land.around(to, &SIDES).into_iter().any(|other| is_on_outline(land, to, other))
    })
})];

/// The rectangles as unit squares. The square in row y and column x has its lowest corner at (x, y).
fn land_of(rectangles: &[[usize; 4]]) -> Canvas {
    let side = rectangles.iter().flatten().max().expect("a rectangle") + 2;
    Canvas::new(Size::new(side, side), ".").with("#", |cell| {
        rectangles.iter().any(|&[left, bottom, right, top]| {
            (left..right).contains(&cell.col()) && (bottom..top).contains(&cell.row())
        })
    })
}

/// The line between two neighbouring points is on the outline if there is land on just one side of it.
fn is_on_outline(land: &Canvas, from: Cell, to: Cell) -> bool {
    let (square, across) = (from.min(to), if from.row() == to.row() { (-1, 0) } else { (0, -1) });
    land.around(square, &[across]).iter().any(|&other| land.at(other) != land.at(square))
}

fn points_from(
    land: &Canvas,
    start: Cell,
    is_step: fn(&Canvas, Cell, Cell) -> bool,
) -> Vec<(Cell, usize)> {
    let moves = |from| {
        land.around(from, &SIDES).into_iter().filter(|&to| is_step(land, from, to)).collect()
    };
    visits([start], |point| point, moves)
}

fn walk(case: &Case, is_step: fn(&Canvas, Cell, Cell) -> bool) -> String {
    let text = case.text();
    let numbers = Vec::from_iter(
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()),
    );
    let mut fours = Vec::from_iter(numbers.chunks(4).flat_map(<[usize; 4]>::try_from));
    let [x, y, item_x, item_y] = fours.pop().expect("two points");
    let points = points_from(&land_of(&fours), Cell::new(y, x), is_step);
    or_minus_one(first(points, |point| point == Cell::new(item_y, item_x)))
}

fn generate(dice: &mut Dice) -> Case {
    let highest = dice.side(1..=25) * 2;
    let (rectangles, land) = dice.until(|dice| {
        let count = (dice.any(1..=4) as usize).min(highest / 2);
        let [xs, ys] = [(); 2].map(|()| spans(dice, count, highest));
        let rectangles = Vec::from_iter(xs.iter().zip(&ys).map(|(x, y)| [x[0], y[0], x[1], y[1]]));
        let holds = |a: &[usize; 4], b: &[usize; 4]| {
            a[0] < b[0] && a[1] < b[1] && b[2] < a[2] && b[3] < a[3]
        };
        let is_nested = rectangles.iter().any(|a| rectangles.iter().any(|b| holds(a, b)));
        let land = land_of(&rectangles);
        (!is_nested && groups(&land, "#", &SIDES).len() == 1).then_some((rectangles, land))
    });
    let mut outline = points_from(&land, land.find("#")[0], is_on_outline);
    let [start, item] =
        [(); 2].map(|()| outline.remove(dice.any(0..=outline.len() as i64 - 1) as usize).0);
    let points =
        [start.col(), start.row(), item.col(), item.row()].map(|at| at.to_string()).join("\n");
    Case::from_text(format!("{rectangles:?}\n{points}\n").replace(' ', ""))
}

/// So many pairs of coordinates, which all differ.
fn spans(dice: &mut Dice, count: usize, highest: usize) -> Vec<[usize; 2]> {
    let mut free = Vec::from_iter(1..=highest);
    let mut take = || free.remove(dice.any(0..=free.len() as i64 - 1) as usize);
    (0..count).map(|_| (take(), take())).map(|(a, b)| [a.min(b), a.max(b)]).collect()
}
