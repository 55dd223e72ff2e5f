//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{SIDES, spread};
use grid_testkit::{Case, Dice, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_14940::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement();

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-print-0-open-cell-cut", |case| table(case, |_, _| "0")),
    Mistake::new("mistake-minus-one-for-wall", |case| table(case, |_, _| "-1")),
    Mistake::new("mistake-minus-one-for-unreached-wall", |case| {
        table(case, |symbol, is_met| if symbol == "0" && is_met { "0" } else { "-1" })
    }),
];

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(2..=1000), dice.side(2..=1000));
    let mut map = dice.canvas(size, "1", "0");
    dice.mark(&mut map, &["2"], &["1"]);
    Case::spaced([Field::Rows, Field::Cols], map)
}

fn naive(case: &Case) -> String {
    table(case, |symbol, _| if symbol == "0" { "0" } else { "-1" })
}

/// A cell that is not reached prints what `otherwise` makes of its symbol, and of whether a cell
/// beside it is reached.
fn table(case: &Case, otherwise: fn(&str, bool) -> &'static str) -> String {
    let (map, mut table) = (case.canvas(), case.canvas().clone());
    let moves = spread(map, &map.find("2"), &SIDES, "0");
    for cell in map.size().cells() {
        let is_met = map.around(cell, &SIDES).iter().any(|side| moves.contains_key(side));
        table.set(
            cell,
            &moves.get(&cell).map_or(otherwise(map.at(cell), is_met).to_owned(), usize::to_string),
        );
    }
    table.text(" ")
}
