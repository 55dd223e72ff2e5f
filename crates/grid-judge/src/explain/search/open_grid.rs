//! The grid of an input whose problem has no rules. A search may begin at any cell, and step to any neighbour.

use super::observation::Observation;
use grid_core::Cell;
use grid_testkit::Case;
use grid_testkit::internal::{Move, Question, RuleState, Rules, recognise};
use itertools::{Itertools, iproduct};

/// A grid begins within this many lines of the top.
const HEADER_LINES: usize = 4;

/// The input itself if it is a grid, or else the first block of its lines whose sides are given above it.
pub fn grid_in(case: &Case) -> Option<Case> {
    let first = |case: &Case| {
        case.tests()
            .first()
            .filter(|test| test.sides().is_some() && test.tests() == std::slice::from_ref(*test))
            .cloned()
    };
    let (text, read) =
        (case.text(), |text: String| first(&recognise(std::slice::from_ref(&text))(&text)));
    if let Some(whole) = first(case).or_else(|| read(text.clone())) {
        return Some(whole);
    }
    let lines = text.lines().collect_vec();
    (1..=HEADER_LINES.min(lines.len())).find_map(|top| {
        let numbers = lines[..top]
            .iter()
            .flat_map(|line| line.split_whitespace())
            .filter_map(|word| word.parse::<usize>().ok());
        iproduct!(numbers.clone(), numbers).find_map(|(rows, cols)| {
            let block = lines[top..].get(..rows).filter(|_| rows > 1 && cols > 1)?;
            read(format!("{rows} {cols}\n{}\n", block.join("\n")))
        })
    })
}

/// The same run, with the rules of an open grid.
pub fn observed(seen: &Observation) -> Option<Observation> {
    let case = grid_in(&seen.case)?;
    Some(Observation { rules: vec![rules(&case)], case, ..seen.clone() })
}

pub fn rules(grid: &Case) -> Rules {
    let size = grid.canvas().size();
    let sides = [size.floors(), size.rows(), size.cols()].map(|side| side as i64);
    let place = |cell: Cell| [cell.floor(), cell.row(), cell.col(), 0].map(|at| at as i64);
    let index = |[floor, row, col]: [i64; 3]| ((floor * sides[1] + row) * sides[2] + col) as usize;
    let state = |place: [i64; 4]| {
        let ways = iproduct!(0..3, [-1, 1]).filter_map(|(axis, step)| {
            let mut to = [place[0], place[1], place[2]];
            to[axis] += step;
            (0..sides[axis]).contains(&to[axis]).then(|| Move { to: index(to), cost: 1 })
        });
        RuleState {
            place,
            layer: String::new(),
            start_cost: Some(0),
            is_goal: false,
            moves: ways.collect(),
        }
    };
    let states = size.cells().map(place).map(state).collect();
    Rules {
        title: String::new(),
        question: Question::EveryDistance,
        sides,
        pair: None,
        states,
        open_cells: Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::alone("2 3\n..#\n#..\n", Some([2, 3]))]
    #[case::before_queries("2 3 1\n1 2 3\n4 5 6\n7 7\n", Some([2, 3]))]
    #[case::json("[\"XX1\",\"1X1\"]\n", Some([2, 3]))]
    #[case::first_of_several("2\n1 2\n..\n2 1\n.\n#\n", Some([1, 2]))]
    #[case::none("5 17\n", None)]
    fn a_grid_is_found_among_other_lines(#[case] text: &str, #[case] sides: Option<[usize; 2]>) {
        assert_eq!(
            grid_in(&Case::from_text(text))
                .map(|grid| [grid.canvas().size().rows(), grid.canvas().size().cols()]),
            sides
        );
    }
}
