//! A page to step through the searches: `page.html`, with its style, script and data put in.

mod pack;

use super::panel::Slice;
use super::sheet::{reached_layers, slice_title};
use super::{ViewArgs, heading, traces_of};
use grid_core::internal::{Figure, RecordedSearch};
use grid_core::{Cell, Grid, Trace, Unit};
use itertools::{Itertools, iproduct};
use jzon::{JsonValue, object};

const SCRIPTS: [&str; 4] = [
    include_str!("search.js"),
    include_str!("paint.js"),
    include_str!("panel.js"),
    include_str!("main.js"),
];

/// The data is the `PageData` of `search.js`.
pub fn html(searches: &[RecordedSearch], args: &ViewArgs) -> String {
    let figures = searches.iter().flat_map(|search| match &search.figure {
        Figure::Boards(boards, is_solved) => vec![puzzle(search, boards, *is_solved)],
        _ => traces_of(search).into_iter().map(|trace| map(search, trace)).collect(),
    });
    let notes = args.page_notes.chunks(2).map(|note| note.to_vec()).collect_vec();
    let data = object! { "figures": figures.collect_vec(), "notes": notes, "until": args.until };
    // In JSON, `<` stands only in strings. Written so, no text can end the script element.
    let data = data.to_string().replace('<', "\\u003c");
    include_str!("page.html")
        .replace("/* style */", include_str!("page.css"))
        .replace("/* script */", &SCRIPTS.concat())
        .replace("/* data */", &data)
}

fn map(search: &RecordedSearch, trace: &Trace) -> JsonValue {
    let (size, layers) = (trace.size(), reached_layers(trace).collect_vec());
    let slices = iproduct!(&layers, 0..size.floors());
    let titles = slices.map(|(&layer, floor)| slice_title(search, Slice { trace, layer, floor }));
    let unit = match trace.unit() {
        Unit::Groups => "group",
        Unit::Cells => "cells",
        Unit::Cost => "cost",
        _ => "moves",
    };
    object! {
        "test": search.test,
        "titles": titles.collect_vec(),
        "unit": unit,
        "floors": size.floors(),
        "rows": size.rows(),
        "cols": size.cols(),
        "packed": pack::pack(trace, &layers),
    }
}

fn puzzle(search: &RecordedSearch, boards: &[Grid<u8>], is_solved: bool) -> JsonValue {
    let rows = |board: &Grid<u8>| {
        let symbol = |row: usize, col: usize| char::from(board[Cell::new(row, col)]);
        let line = |row: usize| (0..board.size().cols()).map(|col| symbol(row, col)).collect();
        (0..board.size().rows()).map(line).collect::<Vec<String>>()
    };
    object! {
        "test": search.test,
        "titles": vec![heading(search)],
        "isSolved": is_solved,
        "boards": boards.iter().map(rows).collect_vec(),
    }
}
