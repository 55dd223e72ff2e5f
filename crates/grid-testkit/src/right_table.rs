//! The table that a solution's search fills, for the judge to hold a user's table against.

use grid_core::internal::{Figure, RecordingOptions, record};
use grid_core::{State, Trace, Unit};
use itertools::iproduct;
use serde::{Deserialize, Serialize};

/// A larger table is of no use to a person.
const MOST_REACHED: usize = 3000;
const MOST_STATES: usize = 1 << 19;

/// A cell in a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Place {
    pub layer: usize,
    pub floor: usize,
    pub row: usize,
    pub col: usize,
}

impl From<State> for Place {
    fn from(state: State) -> Self {
        let cell = state.cell();
        Self { layer: state.layer(), floor: cell.floor(), row: cell.row(), col: cell.col() }
    }
}

/// A state that the search reached.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct ReachedState {
    pub place: Place,
    /// Its distance in moves or in cost, or the number of its group.
    pub number: usize,
    pub parent: Option<Place>,
}

/// One search of the solution, on one input.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct RightTable {
    pub title: String,
    pub floors: usize,
    pub rows: usize,
    pub cols: usize,
    pub layers: usize,
    pub layer_titles: Vec<String>,
    pub reached: Vec<ReachedState>,
    /// In layer 0.
    pub walls: Vec<Place>,
    pub route: Vec<Place>,
    /// The number at the end of the route, if there is a route.
    pub goal_number: Option<usize>,
    /// False if the search may have stopped at its goal.
    pub is_complete: bool,
    pub are_groups: bool,
}

impl RightTable {
    /// The searches that `solve` runs. If one of them is too large, there are none.
    pub(crate) fn of_searches(solve: impl FnOnce() -> bool) -> Vec<Self> {
        let (is_legal, recording) =
            record(RecordingOptions { test: None, wants_route: true, widest: MOST_STATES }, solve);
        let tables = recording.searches.into_iter().map(|search| match search.figure {
            Figure::Map(trace) if is_legal => Self::of(search.title, &trace),
            _ => None,
        });
        tables.collect::<Option<_>>().unwrap_or_default()
    }

    fn of(title: String, trace: &Trace) -> Option<Self> {
        let (size, layers) = (trace.size(), trace.traced_layers());
        let number =
            |state| Some(trace.number_at(state)? - usize::from(trace.unit() == Unit::Cells));
        let states = iproduct!(0..layers, size.cells().collect::<Vec<_>>())
            .map(|(layer, cell)| State::new(cell, layer));
        let reached = states.filter_map(|state| {
            Some(ReachedState {
                place: state.into(),
                number: number(state)?,
                parent: trace.parent(state).map(Place::from),
            })
        });
        let reached: Vec<_> = reached.take(MOST_REACHED).collect();
        let goal_number = trace.route().last().and_then(number);
        (reached.len() < MOST_REACHED).then(|| Self {
            title,
            floors: size.floors(),
            rows: size.rows(),
            cols: size.cols(),
            layers: trace.layer_count(),
            layer_titles: (0..layers).map(|layer| trace.title(layer).to_owned()).collect(),
            walls: size
                .cells()
                .filter(|&cell| trace.is_wall(cell))
                .map(|cell| State::from(cell).into())
                .collect(),
            route: trace.route().map(Place::from).collect(),
            is_complete: goal_number
                .is_none_or(|goal| reached.iter().any(|state| state.number > goal)),
            goal_number,
            reached,
            are_groups: trace.unit() == Unit::Groups,
        })
    }

    /// Every place in the layers that were traced, or in layer 0 alone.
    pub fn places(&self, in_all_layers: bool) -> impl Iterator<Item = Place> + use<> {
        let layers = if in_all_layers { self.layer_titles.len() } else { 1 };
        iproduct!(0..layers, 0..self.floors, 0..self.rows, 0..self.cols)
            .map(|(layer, floor, row, col)| Place { layer, floor, row, col })
    }

    /// Whether the cell of `place` is a wall.
    pub fn is_wall(&self, place: Place) -> bool {
        self.walls.binary_search(&Place { layer: 0, ..place }).is_ok()
    }

    /// Whether some cell is neither a wall nor reached.
    pub fn misses_an_open_cell(&self) -> bool {
        self.reached.iter().filter(|state| state.place.layer == 0).count() + self.walls.len()
            < self.floors * self.rows * self.cols
    }
}
