//! A generator, a naive solver and the rules of a route.

use grid_core::{Input, Size};
use grid_distance::{eight_ways, four_ways, read};
use grid_testkit::naive::{SIDES, costs, or_minus_one, textbook_moves, walls};
use grid_testkit::{Canvas, Case, Dice, Field, Oracle, Route, Terrain, oracle_tests};
use itertools::iproduct;
use rstest::rstest;

const ORACLE: Oracle =
    Oracle::new(grid_distance::solve, generate).with_naive(naive).with_route(score);

oracle_tests!(ORACLE);

fn case(canvas: Canvas) -> Case {
    Case::spaced([Field::Rows, Field::Cols], canvas)
}

fn generate(dice: &mut Dice) -> Case {
    let size = Size::new(dice.side(1..=30), dice.side(1..=30));
    case(dice.canvas(size, "1", "0"))
}

fn naive(case: &Case) -> String {
    or_minus_one(textbook_moves(&walls(case.canvas(), "0"), 0))
}

fn score(case: &Case, route: &Route) -> usize {
    route.cross(case.canvas(), "0", 0) - 1
}

#[test]
fn agrees_on_every_grid_up_to_4_by_4() {
    ORACLE.assert_agrees(Canvas::every_maze(4, "1", "0").map(case));
}

#[rstest]
fn agrees_between_any_two_cells(#[values(false, true)] diagonal: bool) {
    let offsets = if diagonal { iproduct!(-1..=1, -1..=1).collect() } else { SIDES.to_vec() };
    for seed in 0..12 {
        let canvas = Terrain::Random(45).draw(Size::new(5, 17), "1", "0", seed);
        let (open, text) = (canvas.find("1"), case(canvas.clone()).text());
        for &from in open.iter().step_by(5) {
            let moves =
                costs(from, |cell| canvas.moves(cell, &offsets, "0").map(|to| (to, 1)).collect());
            for &to in &open {
                let mut input = Input::new(text.as_bytes());
                let maze = read(&mut input, Some(from), Some(to)).unwrap();
                let answer = if diagonal { eight_ways(maze) } else { four_ways(maze) }.unwrap();
                assert_eq!(
                    answer.to_string(),
                    or_minus_one(moves.get(&to).copied()),
                    "{from:?} {to:?}\n{text}"
                );
            }
        }
    }
}
