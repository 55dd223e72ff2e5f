//! The ways in which a program may lay the states of a search out in a table.

use crate::explain::probe::UserTable;
use grid_testkit::internal::{Place, RightTable};
use itertools::{Itertools, iproduct};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Axis {
    Floor,
    Row,
    Col,
    Layer,
}

/// What the table makes of the search's layers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layers {
    /// It has none, and holds each cell's best.
    Merged,
    Same,
    /// It counts what is left of a budget, where we count what has been spent.
    Reversed,
    /// It has layers of its own, so only each cell's best can be compared.
    Other,
}

/// How wide a row is, where several axes share one index.
#[derive(Clone, Copy, Debug)]
enum Width {
    /// The grid's own side, and this much padding.
    Fitted(i64),
    Fixed(i64),
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// For each index of the table, the axes that it combines, from the slowest.
    indices: Vec<Vec<Axis>>,
    /// The index of the first row and of the first column.
    first: i64,
    width: Width,
    pub layers: Layers,
}

/// A table with layers of its own is read in this many of them, or in as many as we have.
const OTHER_LAYERS: usize = 12;

impl Layout {
    /// Every layout with so many indices, the usual ones first. `widths` are the fixed ones to try.
    pub fn all(index_count: usize, has_floors: bool, widths: &[i64]) -> Vec<Self> {
        let mut layouts = Vec::new();
        for layers in [Layers::Merged, Layers::Same, Layers::Reversed, Layers::Other] {
            let floor = has_floors.then_some(Axis::Floor);
            let layer = (layers != Layers::Merged).then_some(Axis::Layer);
            let axes = floor.into_iter().chain([Axis::Row, Axis::Col]).chain(layer).collect_vec();
            let mut all_widths = vec![Width::Fitted(0)];
            if index_count < axes.len() {
                all_widths.extend([Width::Fitted(1), Width::Fitted(2)]);
                all_widths.extend(widths.iter().map(|&width| Width::Fixed(width)));
            }
            let orders = axes.iter().copied().permutations(axes.len());
            let cuts = (1..axes.len()).combinations(index_count - 1).collect_vec();
            for (order, cuts, first, &width) in iproduct!(orders, &cuts, [0, 1], &all_widths) {
                let bounds = [0].into_iter().chain(cuts.iter().copied()).chain([axes.len()]);
                let indices = bounds
                    .tuple_windows()
                    .map(|(start, end)| order[start..end].to_vec())
                    .collect_vec();
                if layers != Layers::Other || indices.contains(&vec![Axis::Layer]) {
                    layouts.push(Self { indices, first, width, layers });
                }
            }
        }
        layouts
    }

    /// Where the table keeps a place.
    pub fn index_of(&self, right: &RightTable, place: Place) -> Vec<i64> {
        let side = |length: usize| match self.width {
            Width::Fitted(padding) => length as i64 + padding,
            Width::Fixed(width) => width,
        };
        let layer = match self.layers {
            Layers::Reversed => right.layers as i64 - 1 - place.layer as i64,
            _ => place.layer as i64,
        };
        let step = |index: i64, axis: &Axis| match axis {
            Axis::Floor => index * side(right.floors) + place.floor as i64 + self.first,
            Axis::Row => index * side(right.rows) + place.row as i64 + self.first,
            Axis::Col => index * side(right.cols) + place.col as i64 + self.first,
            Axis::Layer => index * right.layers as i64 + layer,
        };
        self.indices.iter().map(|axes| axes.iter().fold(0, step)).collect()
    }

    /// What the table holds for a place: one value, or one for each of its own layers.
    pub fn values(&self, table: &UserTable, right: &RightTable, place: Place) -> Vec<Option<i64>> {
        let layers = if self.layers == Layers::Other {
            0..right.layers.clamp(OTHER_LAYERS, 70)
        } else {
            place.layer..place.layer + 1
        };
        layers.map(|layer| table.at(&self.index_of(right, Place { layer, ..place }))).collect()
    }

    pub fn keeps_layers(&self) -> bool {
        matches!(self.layers, Layers::Same | Layers::Reversed)
    }
}
