//! An input with its structure kept, so that it can be shrunk with no knowledge of the problem.

use super::Canvas;
use grid_core::Size;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// One item of a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Field {
    /// The number of rows.
    Rows,
    /// The number of columns.
    Cols,
    /// The number of floors.
    Floors,
    /// The side of a square grid.
    Side,
    /// A parameter, such as a budget. Shrinking lowers it.
    Number(usize),
    /// The end of a line, for a header that takes several.
    LineBreak,
}

/// One generated input.
///
/// ```
/// use grid_core::Size;
/// use grid_testkit::{Canvas, Case, Field};
///
/// let header = [Field::Number(7), Field::LineBreak, Field::Cols, Field::Rows];
/// let case = Case::spaced(header, Canvas::new(Size::new(1, 3), "0"));
/// assert_eq!(case.text(), "7\n3 1\n0 0 0\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case(pub(super) Body);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Body {
    Grid(GridCase),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct GridCase {
    pub header: Vec<Field>,
    pub canvas: Canvas,
    pub gap: String,
}

impl Case {
    /// A header, and then rows with nothing between their cells.
    pub fn packed(header: impl Into<Vec<Field>>, canvas: Canvas) -> Self {
        Self(Body::Grid(GridCase { header: header.into(), canvas, gap: String::new() }))
    }

    /// A header, and then rows with a space between their cells.
    pub fn spaced(header: impl Into<Vec<Field>>, canvas: Canvas) -> Self {
        Self(Body::Grid(GridCase { header: header.into(), canvas, gap: " ".to_owned() }))
    }

    /// Any other input. It shrinks by lines, words and numbers.
    pub fn from_text(text: impl Into<String>) -> Self {
        Self(Body::Text(text.into()))
    }

    /// The input as a program reads it.
    pub fn text(&self) -> String {
        let grid = match &self.0 {
            Body::Text(text) => return text.clone(),
            Body::Grid(grid) => grid,
        };
        let size = grid.canvas.size();
        let value = |field: &Field| match *field {
            Field::Rows | Field::Side => size.rows(),
            Field::Floors => size.floors(),
            Field::Number(number) => number,
            Field::Cols | Field::LineBreak => size.cols(),
        };
        let mut lines = grid
            .header
            .split(|&field| field == Field::LineBreak)
            .map(|line| line.iter().map(value).join(" "));
        format!("{}\n{}", lines.join("\n"), grid.canvas.text(&grid.gap))
    }

    /// The grid. Panics on a case made [`from_text`](Self::from_text).
    pub fn canvas(&self) -> &Canvas {
        &self.grid().canvas
    }

    /// The header's [`Field::Number`] with this index among them. Panics if there is none.
    pub fn number(&self, index: usize) -> usize {
        let number =
            |field: &Field| if let Field::Number(number) = *field { Some(number) } else { None };
        self.grid()
            .header
            .iter()
            .filter_map(number)
            .nth(index)
            .expect("the header has no such number")
    }

    /// How large the input is: its cells, or else its words.
    pub fn weight(&self) -> usize {
        match &self.0 {
            Body::Grid(grid) => grid.canvas.size().cell_count(),
            Body::Text(text) => text.split_whitespace().count(),
        }
    }

    pub(crate) fn has_grid(&self) -> bool {
        matches!(self.0, Body::Grid(_))
    }

    fn grid(&self) -> &GridCase {
        let Body::Grid(grid) = &self.0 else { panic!("this case is plain text") };
        grid
    }

    /// Reads `text` as a case with this one's header. `None` unless it is in the statement's form.
    pub(crate) fn read_alike(&self, text: &str) -> Option<Self> {
        let Body::Grid(mut grid) = self.0.clone() else { return Some(Self::from_text(text)) };
        let (mut words, mut floors, mut rows, mut cols) = (text.split_whitespace(), 1, 1, 1);
        for field in grid.header.iter_mut().filter(|field| **field != Field::LineBreak) {
            let value = words.next()?.parse().ok()?;
            match field {
                Field::Rows => rows = value,
                Field::Floors => floors = value,
                Field::Side => (rows, cols) = (value, value),
                Field::Number(number) => *number = value,
                Field::Cols | Field::LineBreak => cols = value,
            }
        }
        let is_packed = grid.gap.is_empty();
        let symbols = words.flat_map(|word| word.split_inclusive(move |_| is_packed)).collect_vec();
        let size = Some(Size::new(rows, cols).with_floors(floors))
            .filter(|size| size.cell_count() == symbols.len())?;
        grid.canvas = Canvas::new(size, grid.canvas.blank());
        size.cells().zip(symbols).for_each(|(cell, symbol)| grid.canvas.set(cell, symbol));
        Some(Self(Body::Grid(grid))).filter(|case| case.text() == text)
    }
}
