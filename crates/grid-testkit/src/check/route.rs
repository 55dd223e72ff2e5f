//! The lines of `--path`, checked on their own terms.

use crate::Canvas;
use crate::naive::SIDES;
use grid_core::Cell;
use itertools::Itertools;

/// A route as `--path` lists it. It is never empty.
#[derive(Clone, Debug)]
pub struct Route {
    /// Each cell, and whether it is marked as a broken wall.
    stops: Vec<(Cell, bool)>,
}

impl Route {
    /// Reads `ROW COL` and `ROW COL break` lines; `None` if there are none. Panics on other text.
    pub(crate) fn parse(lines: &str) -> Option<Self> {
        let stop = |line: &str| {
            let place = line.strip_suffix(" break");
            let numbers = place
                .unwrap_or(line)
                .split(' ')
                .map(|number| number.parse().expect("a coordinate"));
            let (row, col) = numbers.collect_tuple().expect("a row and a column");
            (Cell::new(row, col), place.is_some())
        };
        Some(Self { stops: lines.lines().map(stop).collect() })
            .filter(|route| !route.stops.is_empty())
    }

    /// The cells, in order.
    pub fn cells(&self) -> Vec<Cell> {
        self.stops.iter().map(|&(cell, _)| cell).collect()
    }

    /// The first and the last cell.
    pub fn ends(&self) -> [Cell; 2] {
        [self.stops[0].0, self.stops[self.stops.len() - 1].0]
    }

    /// Asserts that each move is one of `offsets`, and that the cells marked as broken are exactly
    /// those that hold `wall`. Returns how many they are.
    pub fn walk(&self, canvas: &Canvas, offsets: &[(isize, isize)], wall: &str) -> usize {
        for (from, to) in self.cells().into_iter().tuple_windows() {
            assert!(
                canvas.around(from, offsets).contains(&to),
                "no move leads from {from:?} to {to:?}"
            );
        }
        for &(cell, is_broken) in &self.stops {
            assert_eq!(is_broken, canvas.at(cell) == wall, "the break mark of {cell:?}");
        }
        self.stops.iter().filter(|&&(_, is_broken)| is_broken).count()
    }

    /// Asserts a four-direction [`walk`](Self::walk) from corner to corner through at most `breaks`
    /// walls. Returns the number of its cells.
    pub fn cross(&self, canvas: &Canvas, wall: &str, breaks: usize) -> usize {
        assert_eq!(self.ends(), canvas.corners());
        assert!(self.walk(canvas, &SIDES, wall) <= breaks, "too many walls are broken");
        self.stops.len()
    }
}
