//! A generator, a naive solver and the rules of a route.

use grid_core::Size;
use grid_testkit::naive::SIDES;
use grid_testkit::{Canvas, Case, Dice, Field, Oracle, Route, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_4179::solve, generate).with_naive(naive).with_route(score);

oracle_tests!(ORACLE);

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=1000), dice.side(1..=1000));
    let (mut canvas, fires) = (dice.canvas(size, ".", "#"), dice.number(0..=3));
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
