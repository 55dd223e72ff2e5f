//! A table's first fault in words, and both tables side by side.

use super::fault::{TableFault, move_name};
use super::reading::{Meaning, Reading, Sample, right_numbers};
use crate::explain::hint::Hint;
use grid_testkit::internal::Place;
use itertools::Itertools;
use std::ops::Range;

/// So many rows and columns are drawn around the fault.
const DRAWN: usize = 12;

fn name_of(place: Place, sample: &Sample, reading: &Reading) -> String {
    let floor = (sample.right.floors > 1).then(|| format!("floor {}, ", place.floor));
    let title = sample.right.layer_titles.get(place.layer).filter(|title| !title.is_empty());
    let layer = title.cloned().unwrap_or_else(|| format!("layer {}", place.layer));
    let layer = reading.layout.keeps_layers().then(|| format!(" ({layer})"));
    format!(
        "{}row {}, column {}{}",
        floor.unwrap_or_default(),
        place.row,
        place.col,
        layer.unwrap_or_default()
    )
}

/// `pattern` is a sentence about the other inputs, or empty.
pub fn hint(sample: &Sample, reading: &Reading, fault: &TableFault, pattern: &str) -> Hint {
    let held = reading.layout.values(sample.own, sample.right, fault.place);
    let (own, right) = match reading.meaning {
        Meaning::Numbers { offset } => (
            match (fault.own, &held[..]) {
                (Some(own), [_]) => format!("It holds {}", own + offset),
                (Some(own), _) => format!("Its least value there is {}", own + offset),
                (None, [Some(blank)]) => {
                    format!("It holds {blank}, so the search never wrote to it")
                }
                (None, _) => "It has no value there".to_owned(),
            },
            fault.right.map(|right| format!("It should be {}", right + offset)),
        ),
        Meaning::Marks { .. } => match fault.own {
            Some(_) => ("It is marked as visited".to_owned(), None),
            None => ("It was never marked".to_owned(), Some("It should be reached".to_owned())),
        },
    };
    let by_move = fault.parent.map(|parent| {
        format!(", by {} from {}", move_name(parent, fault.place), name_of(parent, sample, reading))
    });
    let right = right.map(|right| right + &by_move.unwrap_or_default()).unwrap_or_else(|| {
        match (
            sample.right.is_wall(fault.place) && !reading.layout.keeps_layers(),
            sample.right.is_complete,
        ) {
            (true, _) => "That cell is a wall, and no route enters it",
            (false, true) => "No route reaches it",
            (false, false) => "No route reaches it that soon",
        }
        .to_owned()
    });
    let text = format!(
        "your table `{}` first goes wrong at {}, counting from 0. {own}. {right}.{pattern}",
        sample.own.name,
        name_of(fault.place, sample, reading)
    );
    Hint { shown: side_by_side(sample, reading, fault.place), ..Hint::new(text) }
}

fn window(around: usize, length: usize) -> Range<usize> {
    let start = around.saturating_sub(DRAWN / 2).min(length.saturating_sub(DRAWN));
    start..length.min(start + DRAWN)
}

fn side_by_side(sample: &Sample, reading: &Reading, wrong: Place) -> String {
    let (right, numbers) = (sample.right, right_numbers(sample.right, &reading.layout));
    let (rows, cols) = (window(wrong.row, right.rows), window(wrong.col, right.cols));
    let symbol = |place: Place, number: Option<i64>| match (number, reading.meaning) {
        (Some(number), Meaning::Numbers { offset }) => (number + offset).to_string(),
        (Some(_), Meaning::Marks { .. }) => "o".to_owned(),
        (None, _) => if right.is_wall(place) { "×" } else { "·" }.to_owned(),
    };
    let ours = |place: Place| numbers.get(&place).map(|&(number, _)| number);
    let theirs = |place: Place| match ours(place)
        .filter(|&number| reading.agrees(sample, place, number))
    {
        None if right.is_wall(place) && matches!(reading.meaning, Meaning::Marks { .. }) => None,
        agreed => agreed.or(reading.number_at(sample, place)),
    };
    let place_at = |row, col| Place { row, col, ..wrong };
    let places =
        || rows.clone().cartesian_product(cols.clone()).map(|(row, col)| place_at(row, col));
    let widths =
        places().flat_map(|place| [symbol(place, ours(place)), symbol(place, theirs(place))]);
    let width = widths.map(|text| text.chars().count()).max().unwrap_or(1);
    let line = |row: usize, number_at: &dyn Fn(Place) -> Option<i64>| {
        let cells = cols.clone().map(|col| place_at(row, col)).map(|place| {
            let text = symbol(place, number_at(place));
            if place == wrong { format!("[{text:>width$}]") } else { format!(" {text:>width$} ") }
        });
        cells.collect::<String>()
    };
    let mut heading = format!("yours ({})", sample.own.name);
    let left = heading.chars().count().max(cols.len() * (width + 2)) + 4;
    heading = format!("{heading:left$}right");
    let lines = rows.clone().map(|row| {
        format!("{:left$}{}", line(row, &theirs), line(row, &ours)).trim_end().to_owned()
    });
    let part = (rows.len() * cols.len() < right.rows * right.cols).then(|| {
        format!(
            "These are rows {} to {}, and columns {} to {}.",
            rows.start,
            rows.end - 1,
            cols.start,
            cols.end - 1
        )
    });
    let legend = "× is a wall, and · was not reached.".to_owned();
    [heading].into_iter().chain(lines).chain([legend]).chain(part).join("\n")
}
