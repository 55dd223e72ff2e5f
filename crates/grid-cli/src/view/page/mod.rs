//! A page to step through the searches: `page.html`, with its style, script and data put in.

mod pack;

use super::panel::Slice;
use super::sheet::{reached_layers, slice_title};
use super::{ViewArgs, heading, trace_of};
use crate::Program;
use anyhow::Result;
use grid_core::internal::{Figure, RecordedSearch, Trace, Unit};
use grid_core::{Cell, Grid};
use itertools::{Itertools, iproduct};
use jzon::{JsonValue, object};

const SCRIPTS: [&str; 6] = [
    include_str!("search.js"),
    include_str!("words.js"),
    include_str!("heading.js"),
    include_str!("paint.js"),
    include_str!("panel.js"),
    include_str!("main.js"),
];

/// The problem that a page is about, and its answer on this input.
#[derive(Clone, Copy)]
pub struct About<'a> {
    pub program: Program,
    pub answer: &'a str,
}

/// The data is the `PageData` of `search.js`.
pub fn html(about: About, searches: &[RecordedSearch], args: &ViewArgs) -> Result<String> {
    let figures = searches.iter().filter_map(|search| match &search.figure {
        Figure::Boards(boards, is_solved) => Some(puzzle(search, boards, *is_solved)),
        _ => trace_of(search).map(|trace| map(search, trace)),
    });
    let report = args.report.as_ref().map(std::fs::read_to_string).transpose()?;
    let data = object! {
        "name": about.program.name,
        "title": about.program.title,
        "statement": about.program.help,
        "answer": grid_files::brief(about.answer, 40),
        "figures": figures.collect_vec(),
        "report": report.as_deref().map(jzon::parse).transpose()?,
        "until": args.until,
    };
    // In JSON, `<` stands only in strings. Written so, no text can end the script element.
    let data = data.to_string().replace('<', "\\u003c");
    Ok(include_str!("page.html")
        .replace("/* style */", include_str!("page.css"))
        .replace("/* script */", &SCRIPTS.concat())
        .replace("/* data */", &data))
}

fn map(search: &RecordedSearch, trace: &Trace) -> JsonValue {
    let (size, layers) = (trace.size(), reached_layers(trace).collect_vec());
    let slices = iproduct!(&layers, 0..size.floors());
    let titles = slices.map(|(&layer, floor)| slice_title(search, Slice { trace, layer, floor }));
    let unit = match trace.unit() {
        Unit::Groups => "group",
        Unit::Cells => "cell",
        Unit::Days => "day",
        Unit::Cost => "cost",
        _ => "move",
    };
    object! {
        "test": search.test,
        "titles": titles.collect_vec(),
        "unit": unit,
        "floors": size.floors(),
        "rows": size.rows(),
        "cols": size.cols(),
        "hasGoal": trace.has_goal(),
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
        "unit": "move",
        "isSolved": is_solved,
        "boards": boards.iter().map(rows).collect_vec(),
    }
}
