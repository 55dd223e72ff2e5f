//! A generator, a naive solver, the rules of a route and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, first, spread, visits};
use grid_testkit::{
    Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, Route, Terrain, oracle_tests,
};

const ORACLE: Oracle = Oracle::new(boj_4179::solve, generate)
    .with_naive(naive)
    .with_route(score)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-let-j-step-onto-cell", |case| {
        run(case, usize::MAX, |minute, fire| fire.map_or(true, |fire| minute <= fire))
    }),
    Mistake::new("mistake-leave-fire-began-never-spreads", |case| run(case, 0, |_, _| true)),
    Mistake::new("mistake-let-fire-pass-through-walls", |case| {
        run_with_fire_in(&case.canvas().replacing("#", "."), case, usize::MAX, |minute, fire| {
            fire.map_or(true, |fire| minute < fire)
        })
    }),
    Mistake::new("mistake-spread-only-first-fire", |case| {
        run(case, 1, |minute, fire| fire.map_or(true, |fire| minute < fire))
    }),
    Mistake::new("mistake-take-cell-fire-never-reaches", |case| {
        run(case, usize::MAX, |minute, fire| minute < fire.unwrap_or(0))
    }),
];

const EXTREMES: &[Extreme] = &[
    ("no-fire", |dice| escape(dice, Terrain::Open, false)),
    ("many-fires", |dice| escape(dice, Terrain::Open, true)),
    ("many-minutes", |dice| escape(dice, Terrain::Snake, true)),
];

/// J has to cross the whole of `terrain`. Any fire burns in a room of its own, above J.
fn escape(dice: &mut Dice, terrain: Terrain, has_fire: bool) -> Case {
    let size = Size::new(dice.side(6..=1000), dice.side(6..=1000));
    let top = if has_fire { size.rows() / 2 } else { 1 };
    let inner = terrain.draw(Size::new(size.rows() - top - 1, size.cols() - 2), ".", "#", 0);
    let mut canvas = Canvas::new(size, ".").chequered("F");
    for cell in inner.size().cells() {
        canvas.set(Cell::new(top + cell.row(), 1 + cell.col()), inner.at(cell));
    }
    canvas = canvas.with("#", |cell| cell.row() == top - 1 || size.is_on_edge(cell));
    canvas.set(Cell::new(top, 1), "J");
    canvas.set(Cell::new(size.rows() - 1, size.cols() - 2), ".");
    Case::packed([Field::Rows, Field::Cols], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    // A race is close only if J has some way to go, and the fire has too.
    if !dice.is_largest() && dice.one_in(3) {
        let size = Size::new(dice.side(1..=998) + 2, dice.side(1..=998) + 2);
        let mut canvas = Canvas::new(size, ".");
        dice.scatter(&mut canvas, "#", size.cell_count() / 4);
        canvas.frame("#");
        dice.scatter(&mut canvas, ".", 2);
        dice.scatter(&mut canvas, "F", 1);
        let [row, col] =
            [size.rows(), size.cols()].map(|side| dice.any(1..=side as i64 - 2) as usize);
        canvas.set(
            Cell::new([0, size.rows() - 1][row % 2], dice.any(1..=size.cols() as i64 - 2) as usize),
            ".",
        );
        canvas.set(Cell::new(row, col), "J");
        return Case::packed([Field::Rows, Field::Cols], canvas);
    }
    let size = Size::new(dice.side(1..=1000), dice.side(1..=1000));
    let (mut canvas, fires) = (dice.canvas(size, ".", "#"), dice.number(0..=3));
    // Behind a wall, J has to search before getting out.
    if dice.is_largest() || size.rows().min(size.cols()) > 2 && dice.one_in(2) {
        canvas.frame("#");
        let gaps = if dice.is_largest() { 0 } else { size.cell_count() / 2 };
        dice.scatter(&mut canvas, ".", gaps);
        canvas.set(Cell::new(size.rows() - 1, size.cols() - 2), ".");
    }
    dice.scatter(&mut canvas, "F", fires);
    dice.scatter(&mut canvas, "J", 1);
    Case::packed([Field::Rows, Field::Cols], canvas)
}

/// One minute for everything marked `symbol`: it takes each neighbour that is one of `prey`.
fn grow(canvas: &mut Canvas, symbol: &str, prey: &[&str]) {
    for cell in canvas.find(symbol) {
        for to in canvas.around(cell, &SIDES) {
            if prey.contains(&canvas.at(to)) {
                canvas.set(to, symbol);
            }
        }
    }
}

/// Plays it out minute by minute, with J in every place that J could be.
fn naive(case: &Case) -> String {
    let mut canvas = case.canvas().clone();
    for minute in 1.. {
        let before = canvas.clone();
        if canvas.find("J").into_iter().any(|cell| canvas.around(cell, &SIDES).len() < 4) {
            return minute.to_string();
        }
        grow(&mut canvas, "J", &["."]);
        grow(&mut canvas, "F", &[".", "J"]);
        if canvas == before {
            break;
        }
    }
    "IMPOSSIBLE".to_owned()
}

fn score(case: &Case, route: &Route) -> usize {
    let (mut canvas, [start, end]) = (case.canvas().clone(), route.ends());
    assert_eq!(canvas.at(start), "J");
    assert!(canvas.around(end, &SIDES).len() < 4, "the route ends inside");
    assert_eq!(route.walk(&canvas, &SIDES, "#"), 0);
    for cell in route.cells() {
        assert_ne!(canvas.at(cell), "F");
        grow(&mut canvas, "F", &[".", "J"]);
    }
    route.cells().len()
}

/// Spreads so many `fires`, and lets J onto a cell if it `is_safe` at that minute, given the fire's.
fn run(case: &Case, fires: usize, is_safe: fn(usize, Option<usize>) -> bool) -> String {
    run_with_fire_in(case.canvas(), case, fires, is_safe)
}

/// The same, where the fire sees the maze as `fuel`.
fn run_with_fire_in(
    fuel: &Canvas,
    case: &Case,
    fires: usize,
    is_safe: fn(usize, Option<usize>) -> bool,
) -> String {
    let canvas = case.canvas();
    let fire = spread(fuel, &Vec::from_iter(canvas.find("F").into_iter().take(fires)), &SIDES, "#");
    let found = visits(
        [(canvas.find("J")[0], 0)],
        |(cell, _)| cell,
        |(cell, minute)| {
            let open = canvas.moves(cell, &SIDES, "#").filter(|&to| canvas.at(to) != "F");
            open.filter(|to| is_safe(minute + 1, fire.get(to).copied()))
                .map(|to| (to, minute + 1))
                .collect()
        },
    );
    let moves = first(found, |(cell, _)| canvas.around(cell, &SIDES).len() < 4);
    moves.map_or("IMPOSSIBLE".to_owned(), |moves| (moves + 1).to_string())
}
