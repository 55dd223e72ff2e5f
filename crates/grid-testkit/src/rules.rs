//! A problem's rules on one input, for the judge to hold a learner's search against.
//!
//! They are read off the searches that `solve` runs, so a problem needs no further code for them.

#![allow(missing_docs)]

use grid_cli::trace::{BoardNode, Figure, RecordingOptions, Trace, Unit, record};
use grid_core::{Cell, Grid, Input, State};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A larger search is of no use to a person.
const MAX_STATES: usize = 3000;

/// Where a state is: a floor, a row and a column, and then 0. With two pieces on a board, it is the
/// row and the column of each. What else a state knows, such as the keys held, is its layer.
pub type Place = [i64; 4];

/// What a search is run for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    NearestGoal,
    EveryDistance,
    /// Which cells can be reached. Any route will do, so its moves cost nothing.
    Reach,
    Groups,
}

/// One search of the solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rules {
    pub title: String,
    pub question: Question,
    /// The floors, rows and columns of the grid.
    pub sides: [i64; 3],
    /// The symbols of the two pieces, if a place is where two pieces stand.
    pub pair: Option<[char; 2]>,
    pub states: Vec<RuleState>,
    /// The cells that are neither walls nor starts, whether or not the search can reach them.
    pub open_cells: Vec<Place>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RuleState {
    pub place: Place,
    /// Words for its layer, such as `keys: ab`. Empty if there are none.
    pub layer: String,
    /// Its distance as the problem counts it, if it is a start. Any cell of a group is one.
    pub start_cost: Option<usize>,
    pub is_goal: bool,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    /// A position among the states.
    pub to: usize,
    pub cost: usize,
}

impl Rules {
    /// The searches that `solve` runs. There are none if one of them is too large, or if asking a
    /// closure for its moves once more changes the answer.
    pub(crate) fn of_searches(
        pieces: &str,
        text: &str,
        solve: impl Fn(&mut Input) -> Option<String>,
    ) -> Vec<Self> {
        let options = RecordingOptions {
            test: None,
            wants_route: true,
            widest: MAX_STATES,
            max_states_with_moves: MAX_STATES,
        };
        let input = || Input::new(text.as_bytes()).strict();
        let (answer, recording) = record(&mut input(), options, &solve);
        let searches = recording.searches.into_iter().map(|search| match search.figure {
            Figure::Map(trace) => Self::of_map(search.title, &trace),
            Figure::AllBoards(boards) => Self::of_boards(pieces, &boards),
            _ => None,
        });
        let searches = searches.collect::<Option<Vec<_>>>();
        if answer.is_none() || answer != solve(&mut input()) {
            return Vec::new();
        }
        searches.unwrap_or_default()
    }

    fn of_map(title: String, trace: &Trace) -> Option<Self> {
        let (size, nodes) = (trace.size(), trace.nodes());
        let positions: HashMap<State, usize> =
            nodes.iter().map(|node| node.state).zip(0..).collect();
        // A closure that keeps state may no longer offer a move that the search made.
        let is_repeatable = nodes.iter().all(|node| {
            let parent = trace.parent(node.state).and_then(|parent| positions.get(&parent));
            parent.is_none_or(|&parent| nodes[parent].moves.iter().any(|&(to, _)| to == node.state))
        });
        let states = nodes.iter().map(|node| RuleState {
            place: place_of(node.state.cell()),
            layer: trace.title(node.state.layer()).to_owned(),
            start_cost: node.start_cost.map(|cost| cost + usize::from(trace.unit() == Unit::Cells)),
            is_goal: node.is_goal,
            moves: node
                .moves
                .iter()
                .map(|&(to, cost)| Move {
                    to: positions[&to],
                    cost: if trace.unit() == Unit::Reach { 0 } else { cost },
                })
                .collect(),
        });
        let question = match trace.unit() {
            Unit::Groups => Question::Groups,
            Unit::Reach => Question::Reach,
            _ if trace.has_goal() => Question::NearestGoal,
            _ => Question::EveryDistance,
        };
        let is_listed = !nodes.is_empty() || size.cell_count() * trace.layer_count() <= MAX_STATES;
        let sides = [size.floors(), size.rows(), size.cols()].map(|side| side as i64);
        (is_listed && is_repeatable).then(|| Self {
            title,
            question,
            sides,
            pair: None,
            open_cells: size
                .cells()
                .filter(|&cell| !trace.is_wall(cell) && !trace.is_start(cell))
                .map(place_of)
                .collect(),
            states: states.collect(),
        })
    }

    fn of_boards(pieces: &str, boards: &[BoardNode]) -> Option<Self> {
        let place = |board: &Grid<u8>| {
            let cells: Option<Vec<Cell>> =
                pieces.bytes().map(|piece| board.cells_with(piece).next()).collect();
            match cells?[..] {
                [only] => Some(place_of(only)),
                [one, other] => {
                    Some([one.row(), one.col(), other.row(), other.col()].map(|at| at as i64))
                }
                _ => None,
            }
        };
        let states = boards.iter().enumerate().map(|(position, node)| {
            Some(RuleState {
                place: place(&node.board)?,
                layer: String::new(),
                start_cost: (position == 0).then_some(0),
                is_goal: node.is_goal,
                moves: node.moves.iter().map(|&to| Move { to, cost: 1 }).collect(),
            })
        });
        let size = boards.first()?.board.size();
        Some(Self {
            title: String::new(),
            question: Question::NearestGoal,
            sides: [1, size.rows() as i64, size.cols() as i64],
            pair: pieces.chars().collect::<Vec<_>>().try_into().ok(),
            states: states.collect::<Option<_>>()?,
            open_cells: Vec::new(),
        })
    }

    /// Whether a place lies on the grid.
    pub fn contains(&self, place: Place) -> bool {
        let [floors, rows, cols] = self.sides;
        let sides =
            if self.pair.is_some() { [rows, cols, rows, cols] } else { [floors, rows, cols, 1] };
        place.iter().zip(sides).all(|(at, side)| (0..side).contains(at))
    }
}

fn place_of(cell: Cell) -> Place {
    [cell.floor(), cell.row(), cell.col(), 0].map(|at| at as i64)
}
