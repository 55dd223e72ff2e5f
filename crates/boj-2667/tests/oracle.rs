//! A generator and a naive solver.

use grid_core::Size;
use grid_testkit::naive::{SIDES, costs};
use grid_testkit::{Case, Dice, Field, Oracle, oracle_tests};

oracle_tests!(Oracle::new(boj_2667::solve, generate).with_naive(naive));

fn generate(dice: &mut Dice) -> Case {
    let side = dice.side(5..=25);
    let mut canvas = dice.canvas(Size::new(side, side), "0", "1");
    // A canvas keeps its corners blank, where houses may stand too.
    dice.scatter(&mut canvas, "1", side / 2);
    Case::packed([Field::Side], canvas)
}

/// Pulls down the group of the first house that still stands, until none does.
fn naive(case: &Case) -> String {
    let (mut canvas, mut sizes) = (case.canvas().clone(), Vec::new());
    while let Some(&house) = canvas.find("1").first() {
        let group =
            costs(house, |cell| canvas.moves(cell, &SIDES, "0").map(|to| (to, 1)).collect());
        group.keys().for_each(|&cell| canvas.set(cell, "0"));
        sizes.push(group.len());
    }
    sizes.sort();
    sizes.iter().fold(sizes.len().to_string(), |text, size| format!("{text}\n{size}"))
}
