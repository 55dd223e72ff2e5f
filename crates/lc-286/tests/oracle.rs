//! A generator, a naive solver and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{EIGHT, SIDES, spread};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

oracle_tests!(
    Oracle::new(lc_286::solve, generate)
        .with_naive(|case| filled(case, &SIDES, usize::MAX))
        .with_mistakes(MISTAKES)
        .with_extremes(EXTREMES)
);

const ROOM: &str = "2147483647";

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-move-diagonally", |case| filled(case, &EIGHT, usize::MAX)),
    Mistake::new("mistake-search-only-from-first-gate", |case| filled(case, &SIDES, 1)),
];

const EXTREMES: &[Extreme] = &[("many-gates", |dice| {
    let size = Size::new(dice.side(1..=250), dice.side(1..=250));
    Case::json_numbers(
        [Field::Rows, Field::Cols],
        Canvas::new(size, ROOM).with("0", |cell| cell.col() == 0),
    )
})];

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=250), dice.side(1..=250));
    let (mut plan, gates) =
        (dice.canvas(size, ROOM, "-1"), dice.any(i64::from(dice.is_largest())..=3));
    dice.scatter(&mut plan, "0", gates as usize);
    Case::json_numbers([Field::Rows, Field::Cols], plan)
}

/// Searches from each of the first so many gates by itself.
fn filled(case: &Case, offsets: &[(isize, isize)], most_gates: usize) -> String {
    let (plan, mut answer) = (case.canvas(), case.canvas().clone());
    let searches = Vec::from_iter(
        plan.find("0")
            .into_iter()
            .take(most_gates)
            .map(|gate| spread(plan, &[gate], offsets, "-1")),
    );
    for room in plan.find(ROOM) {
        if let Some(moves) = searches.iter().filter_map(|search| search.get(&room)).min() {
            answer.set(room, &moves.to_string());
        }
    }
    Case::json_numbers([], answer).text()
}
