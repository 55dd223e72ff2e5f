//! What a search is drawn on.

use crate::explain::search::replay::Replay;
use grid_core::Cell;
use grid_testkit::internal::Place;
use serde::Serialize;

/// A number line is folded into rows of this length, and only so much of it is drawn.
const FOLD: i64 = 10;
const MAX_POINTS: i64 = 300;

/// A floor, a row and a column. It may lie outside the board.
pub type Square = [i64; 3];

#[derive(Clone, Serialize)]
pub struct Board {
    floors: Vec<Vec<Vec<Tile>>>,
    is_line: bool,
    #[serde(skip)]
    has_two_pieces: bool,
}

#[derive(Clone, Serialize)]
struct Tile {
    /// What the input has there.
    symbol: String,
    /// No right search ever stands there.
    is_closed: bool,
    is_goal: bool,
}

impl Board {
    pub fn of(replay: &Replay) -> Self {
        let (graph, is_line) = (&replay.graphs[0], replay.graphs[0].is_line);
        let mut board =
            Self { floors: Vec::new(), is_line, has_two_pieces: graph.rules.pair.is_some() };
        let states = replay.graphs.iter().flat_map(|graph| &graph.rules.states);
        let open: Vec<Square> = states.flat_map(|state| board.squares(state.place)).collect();
        let case = &replay.run.observation.case;
        let pieces_board = if board.has_two_pieces { case.sides() } else { None };
        let [floors, rows, cols] = match (graph.rules.sides, pieces_board) {
            (_, Some([rows, cols])) => [1, rows as i64, cols as i64],
            ([_, _, points], _) if is_line => [1, (points.min(MAX_POINTS) - 1) / FOLD + 1, FOLD],
            (sides, _) => sides,
        };
        let tile = |square @ [floor, row, col]: Square| {
            let place = if is_line { [0, 0, row * FOLD + col, 0] } else { [floor, row, col, 0] };
            let symbol = match pieces_board {
                Some(_) => Some(
                    case.tests()[0].canvas().at(Cell::new(row as usize, col as usize)).to_owned(),
                ),
                None if is_line => Some(place[2].to_string()),
                None => graph.symbol_at(place).map(str::to_owned),
            };
            let is_goal = !board.has_two_pieces
                && matches!(&replay.graphs[..], [only] if only.has_goal_at(place));
            Tile { symbol: symbol.unwrap_or_default(), is_closed: !open.contains(&square), is_goal }
        };
        let row = |floor, row| (0..cols).map(|col| tile([floor, row, col])).collect();
        board.floors =
            (0..floors).map(|floor| (0..rows).map(|at| row(floor, at)).collect()).collect();
        board
    }

    pub fn squares(&self, [floor, row, col, last]: Place) -> Vec<Square> {
        match (self.has_two_pieces, self.is_line) {
            (true, _) => vec![[0, floor, row], [0, col, last]],
            (_, true) => vec![[0, col.div_euclid(FOLD), col.rem_euclid(FOLD)]],
            _ => vec![[floor, row, col]],
        }
    }
}
