//! Small pictures of a grid: one step on it, or two tables side by side.

use super::graph::Graph;
use crate::hint::Drawing;
use grid_testkit::internal::Place;
use itertools::Itertools;

/// The number of rows and of columns that are drawn on each side of the marked cell.
const AROUND: i64 = 3;

/// `None` where a place is no cell, as on a line or with two pieces.
pub fn step(graph: &Graph, from: Option<Place>, to: Place) -> Option<Drawing> {
    let from = from.filter(|&from| from[0] == to[0] && from != to);
    let lines = window(graph, from, to, |place| graph.symbol_at(place).unwrap_or(".").to_owned())?;
    Some(Drawing { grid: lines.join("\n"), legend: if from.is_some() { "step" } else { "cell" } })
}

/// `tables` gives the text of a cell on the left, and on the right.
pub fn tables(
    graph: &Graph,
    marked: Place,
    tables: impl Fn(Place) -> [String; 2],
) -> Option<Drawing> {
    let side = |side: usize| window(graph, None, marked, |place| tables(place)[side].clone());
    let (left, right) = (side(0)?, side(1)?);
    let width = left.iter().map(|line| line.chars().count()).max()?;
    let mut lines =
        left.iter().zip(right).map(|(left, right)| format!("{left:width$}     {right}"));
    Some(Drawing { grid: lines.join("\n"), legend: "tables" })
}

fn window(
    graph: &Graph,
    from: Option<Place>,
    to: Place,
    text: impl Fn(Place) -> String,
) -> Option<Vec<String>> {
    let [_, rows, cols] = graph.rules.sides;
    let is_near = (-2..rows + 2).contains(&to[1]) && (-2..cols + 2).contains(&to[2]);
    if graph.rules.pair.is_some() || graph.is_line || !is_near {
        return None;
    }
    let around =
        |at: i64, side: i64| (at - AROUND).max(at.min(0))..=(at + AROUND).min(at.max(side - 1));
    let places = |row| around(to[2], cols).map(move |col| [to[0], row, col, 0]);
    let text = |place| if graph.rules.contains(place) { text(place) } else { String::new() };
    let labels = around(to[2], cols).map(|col| col.to_string());
    let texts = around(to[1], rows).flat_map(places).map(text).chain(labels.clone());
    let width = texts.map(|text| text.chars().count()).max()?;
    let cell = |place| {
        let [open, close] = match place {
            _ if place == to => ['[', ']'],
            _ if Some(place) == from => ['(', ')'],
            _ => [' ', ' '],
        };
        format!("{open}{:>width$}{close}", text(place))
    };
    let heading = format!("    {}", labels.map(|label| format!(" {label:>width$} ")).join(""));
    let lines =
        around(to[1], rows).map(|row| format!("{row:>2} |{}", places(row).map(cell).join("")));
    Some([heading].into_iter().chain(lines).map(|line| line.trim_end().to_owned()).collect())
}
