//! A generator, a naive solver, the rules of a route and typical mistakes.

use grid_core::Size;
use grid_testkit::naive::{ONWARD, SIDES, breaking_moves, or_minus_one, textbook_moves, walls};
use grid_testkit::{Canvas, Case, Dice, Extreme, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(lc_1293::solve, generate)
    .with_naive(|case| or_minus_one(textbook_moves(&walls(case.canvas(), "1"), case.number(0))))
    .with_route(|case, route| route.cross(case.canvas(), "1", case.number(0)) - 1)
    .with_mistakes(MISTAKES)
    .with_extremes(EXTREMES);

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::in_any_order("mistake-one-flag-for-all-breaks", |case, order| {
        or_minus_one(breaking_moves(case.canvas(), order, "1", case.number(0), 1))
    }),
    Mistake::new("mistake-break-one-wall-few", |case| {
        or_minus_one(breaking_moves(case.canvas(), &SIDES, "1", case.number(0) - 1, case.number(0)))
    }),
    Mistake::new("mistake-never-move-up-or-left", |case| {
        or_minus_one(breaking_moves(
            case.canvas(),
            &ONWARD,
            "1",
            case.number(0),
            case.number(0) + 1,
        ))
    }),
];

const EXTREMES: &[Extreme] = &[
    ("largest-budget", |dice| {
        let size = Size::new(dice.side(1..=40), dice.side(1..=40));
        case(
            Canvas::new(size, "0").with("1", |cell| !size.corners().contains(&cell)),
            size.cell_count(),
        )
    }),
    ("one-break-short", |dice| {
        let size = Size::new(dice.side(1..=40), dice.side(1..=40));
        let canvas = Canvas::new(size, "0").with("1", |cell| !size.corners().contains(&cell));
        case(canvas, (size.rows() + size.cols()).saturating_sub(4))
    }),
];

fn case(canvas: Canvas, breaks: usize) -> Case {
    let breaks = breaks.clamp(1, canvas.size().cell_count());
    Case::json_numbers([Field::Rows, Field::Cols, Field::Number(breaks)], canvas)
}

/// With as many breaks as a straight route has cells, the walls no longer matter.
fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=40), dice.side(1..=40));
    let canvas = dice.canvas(size, "0", "1");
    case(canvas, dice.number(1..=(size.rows() + size.cols()) / 2))
}
