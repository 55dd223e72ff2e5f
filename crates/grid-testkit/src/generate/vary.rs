//! Inputs that are much like a given one. Near an input that a program fails, it fails many others.

use super::case::{Body, GridCase, Style};
use super::{Canvas, Case, Field};
use grid_core::{Cell, Size};
use itertools::Itertools;

#[doc(hidden)]
impl Case {
    /// This case with one change: a further row or column, two cells swapped, or one cell like another.
    /// Some of them may be illegal.
    pub fn variations(&self) -> Vec<Self> {
        let [Self(Body::Grid(grid))] = self.tests() else { return Vec::new() };
        if grid.style == Style::Hidden {
            return with_other_numbers(grid)
                .into_iter()
                .map(|grid| self.with_tests(&[Self(Body::Grid(grid))]))
                .collect();
        }
        let (canvas, mut changed) = (&grid.canvas, Vec::new());
        for [one, other] in canvas.size().cells().collect_vec().into_iter().array_combinations() {
            if canvas.at(one) != canvas.at(other) {
                let copied =
                    |from: Cell, to| canvas.clone().with(canvas.at(from), |cell| cell == to);
                let swapped = copied(one, other).with(canvas.at(other), |cell| cell == one);
                changed.extend([swapped, copied(one, other), copied(other, one)]);
            }
        }
        let with_canvas = |canvas: Canvas| {
            self.with_tests(&[Self(Body::Grid(GridCase { canvas, ..grid.clone() }))])
        };
        let canvases = grown(grid).into_iter().chain(changed);
        canvases.map(with_canvas).unique_by(Self::text).collect()
    }
}

/// For an input that is only numbers: each of them a little lower or higher.
fn with_other_numbers(grid: &GridCase) -> Vec<GridCase> {
    let changes = (0..grid.header.len()).cartesian_product([1, -1, 2, -2, 3, 5, 8]);
    let changed = changes.filter_map(|(position, change)| {
        let (mut changed, Field::Number(number)) = (grid.clone(), grid.header[position]) else {
            return None;
        };
        changed.header[position] = Field::Number(number.checked_add_signed(change)?);
        Some(changed)
    });
    changed.collect()
}

/// With a further last row or column, or both, of each symbol in turn.
fn grown(grid: &GridCase) -> Vec<Canvas> {
    let (old, size) = (&grid.canvas, grid.canvas.size());
    let is_square = grid.header.contains(&Field::Side);
    let growths = if is_square { &[[1, 1]][..] } else { &[[0, 1], [1, 0], [1, 1]] };
    let symbols = size.cells().map(|cell| old.at(cell)).unique().collect_vec();
    let grow = |([down, right], symbol): (&[usize; 2], &str)| {
        let larger = Size::new(size.rows() + down, size.cols() + right).with_floors(size.floors());
        let mut canvas = Canvas::new(larger, old.blank()).with(symbol, |_| true);
        size.cells().for_each(|cell| canvas.set(cell, old.at(cell)));
        canvas
    };
    growths.iter().cartesian_product(symbols).map(grow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variation_has_one_change() {
        let canvas = Canvas::new(Size::new(1, 2), ".").with("#", |cell| cell.col() == 1);
        let texts = Case::packed([], canvas).variations().iter().map(Case::text).collect_vec();
        assert_eq!(texts[..2], [".#.\n", ".##\n"]);
        assert_eq!(texts[6..], ["#.\n", "..\n", "##\n"]);
    }
}
