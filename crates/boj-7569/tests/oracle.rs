//! A generator and a naive solver.

use grid_core::Size;
use grid_testkit::naive::SIDES;
use grid_testkit::{Case, Dice, Field, Oracle, oracle_tests};

oracle_tests!(Oracle::new(boj_7569::solve, generate).with_naive(naive));

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(2..=100), dice.side(2..=100)).with_floors(dice.side(1..=100));
    let (mut canvas, ripe) = (dice.canvas(size, "0", "-1"), dice.number(0..=5));
    dice.scatter(&mut canvas, "1", ripe);
    Case::spaced([Field::Cols, Field::Rows, Field::Floors], canvas)
}

/// Plays it out day by day.
fn naive(case: &Case) -> String {
    let (mut canvas, mut days) = (case.canvas().clone(), 0);
    while !canvas.find("0").is_empty() {
        let mut ripening = canvas.find("0");
        ripening.retain(|&cell| {
            let floors =
                (0..canvas.size().floors()).filter(|floor| floor.abs_diff(cell.floor()) == 1);
            let mut touching =
                floors.map(|floor| cell.on_floor(floor)).chain(canvas.around(cell, &SIDES));
            touching.any(|other| canvas.at(other) == "1")
        });
        if ripening.is_empty() {
            return "-1".to_owned();
        }
        ripening.into_iter().for_each(|cell| canvas.set(cell, "1"));
        days += 1;
    }
    days.to_string()
}
