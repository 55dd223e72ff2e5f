//! A generator, a naive solver, the rules of a route and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, Sides, costs, first, or_minus_one, visits};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_1194::solve, generate)
    .with_naive(naive)
    .with_route(score)
    .with_mistakes(MISTAKES)
    .past_the_statement()
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::in_any_order("mistake-one-flag-for-all-keys", |case, order| {
        escape(case, order, |_| Held::default(), enter)
    }),
    Mistake::new("mistake-use-key-up-first-door", |case| {
        escape(
            case,
            &SIDES,
            |held| held,
            |symbol, held| {
                enter(symbol, held).map(|held| {
                    std::array::from_fn(|letter| held[letter] && DOORS[letter] != symbol)
                })
            },
        )
    }),
    Mistake::new("mistake-hold-only-key-was-picked", |case| {
        escape(
            case,
            &SIDES,
            |held| held,
            |symbol, held| {
                enter(symbol, if KEYS.contains(&symbol) { Held::default() } else { held })
            },
        )
    }),
];

const KEYS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];
const DOORS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

type Held = [bool; 6];

const EXTREMES: &[Extreme] = &[("every-set-of-keys", |dice| extreme(dice, with_every_key))];

/// An input that `draw` makes of a blank canvas.
fn extreme(dice: &mut Dice, draw: fn(Canvas) -> Canvas) -> Case {
    let size = Size::new(dice.side(6..=50), dice.side(6..=50));
    let canvas = draw(Canvas::new(size, "."));
    Case::packed([Field::Rows, Field::Cols], canvas)
}

/// An open maze with all six keys, and an exit that is walled in.
fn with_every_key(mut canvas: Canvas) -> Canvas {
    let [start, exit] = canvas.corners();
    canvas.around(exit, &SIDES).into_iter().for_each(|cell| canvas.set(cell, "#"));
    for (index, key) in KEYS.iter().enumerate() {
        canvas.set(Cell::new(1 + index / 3 * 2, index % 3 * 2), key);
    }
    canvas.set(start, "0");
    canvas.set(exit, "1");
    canvas
}

fn generate(dice: &mut Dice) -> Case {
    let rows = dice.side(1..=50);
    let size = Size::new(rows, dice.side(if rows == 1 { 2..=50 } else { 1..=50 }));
    let mut canvas = dice.canvas(size, ".", "#");
    for letter in (0..6).cycle().skip(dice.number(0..=5)).take(dice.number(1..=6)) {
        dice.scatter(&mut canvas, DOORS[letter], 1 + size.cell_count() / 60);
        dice.scatter(&mut canvas, KEYS[letter], 1);
    }
    while canvas.find("1").is_empty() {
        canvas.find("0").into_iter().for_each(|cell| canvas.set(cell, "."));
        let exits = dice.number(1..=2);
        dice.scatter(&mut canvas, "1", exits);
        dice.scatter(&mut canvas, "0", 1);
    }
    Case::packed([Field::Rows, Field::Cols], canvas)
}

/// The keys after entering a cell, unless it is a locked door.
fn enter(symbol: &str, held: Held) -> Option<Held> {
    let is_locked = (0..6).any(|letter| DOORS[letter] == symbol && !held[letter]);
    (!is_locked).then(|| std::array::from_fn(|letter| held[letter] || KEYS[letter] == symbol))
}

fn naive(case: &Case) -> String {
    let canvas = case.canvas();
    let moves = costs((canvas.find("0")[0], Held::default()), |(cell, held)| {
        canvas
            .moves(cell, &SIDES, "#")
            .filter_map(|to| Some(((to, enter(canvas.at(to), held)?), 1)))
            .collect()
    });
    let exits = moves.into_iter().filter(|&((cell, _), _)| canvas.at(cell) == "1");
    or_minus_one(exits.map(|(_, moves)| moves).min())
}

fn score(case: &Case, route: &Route) -> usize {
    let (canvas, cells) = (case.canvas(), route.cells());
    assert_eq!(route.ends().map(|cell| canvas.at(cell)), ["0", "1"]);
    assert_eq!(route.walk(canvas, &SIDES, "#"), 0);
    let held = cells.iter().try_fold(Held::default(), |held, &cell| enter(canvas.at(cell), held));
    assert!(held.is_some(), "a door is passed without its key");
    cells.len() - 1
}

/// A search whose visited flags know only the `flag` of the keys, and which enters cells by `rule`.
fn escape(
    case: &Case,
    order: &Sides,
    flag: fn(Held) -> Held,
    rule: fn(&str, Held) -> Option<Held>,
) -> String {
    let canvas = case.canvas();
    let moves = |(cell, held)| {
        canvas
            .moves(cell, order, "#")
            .filter_map(|to| Some((to, rule(canvas.at(to), held)?)))
            .collect()
    };
    let found =
        visits([(canvas.find("0")[0], Held::default())], |(cell, held)| (cell, flag(held)), moves);
    or_minus_one(first(found, |(cell, _)| canvas.at(cell) == "1"))
}
