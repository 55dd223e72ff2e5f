//! The first value that a program writes to a cell, where the reference's table goes on to another.
//!
//! Only the sequence of each cell's values is compared. So it does not matter in which order the
//! cells are written, nor that one program makes a round more than the other.

use super::{Cell, Compared, Found, Frame, Pair, examples, order, test};
use crate::explain::search::condition::{Conditions, Run};
use crate::explain::search::graph::Graph;
use crate::explain::search::record::{Event, Moment, Record};
use crate::explain::search::{drawing, open_grid};
use crate::finding::{Finding, Line};
use crate::hint::{Drawing, Hint};
use crate::program::SourceFile;
use grid_testkit::Case;
use itertools::{Itertools, iproduct, izip};
use std::collections::{HashMap, HashSet};

/// For each cell, the moment and the value of each store that changes it.
type Histories = HashMap<Cell, Vec<(Moment, i64)>>;

/// One way to read a program's table.
struct Table<'a> {
    name: &'a str,
    /// The indices of the input's first cell.
    origin: i64,
    runs: Vec<Histories>,
}

/// The moments of two stores that differ: the program's, and the reference's.
type Conflict = [Moment; 2];

fn stores<'a>(record: &'a Record, name: &str) -> Vec<(Moment, &'a Event, Cell)> {
    let all = record.stores().filter(|(_, store, ..)| store.name == name);
    all.filter_map(|(moment, store, _, indices)| Some((moment, store, indices.try_into().ok()?)))
        .collect()
}

fn symbol(grid: &Case, origin: i64, cell: Cell) -> Option<&str> {
    let [row, col] =
        cell.map(|at| usize::try_from(at.saturating_sub(origin)).unwrap_or(usize::MAX));
    let [rows, cols] = grid.sides()?;
    (row < rows && col < cols).then(|| grid.canvas().at(grid_core::Cell::new(row, col)))
}

/// Each table, with and without the line that fills it first, and from either origin.
fn tables<'a>(records: &[&'a Record], grids: &[Option<Case>]) -> Vec<Table<'a>> {
    let all = records
        .iter()
        .flat_map(|record| record.stores())
        .filter(|(.., indices)| indices.len() == 2);
    let first_lines = all
        .map(|(_, store, ..)| (&*store.name, store.line))
        .unique_by(|&(name, _)| name)
        .collect_vec();
    let table = |((name, first_line), is_filled, origin): ((&'a str, Line), bool, i64)| {
        let runs = records.iter().zip(grids).map(|(record, grid)| {
            let mut histories = Histories::new();
            for (moment, store, cell) in stores(record, name) {
                let (history, value) = (histories.entry(cell).or_default(), store.numbers[0]);
                let input = grid.as_ref().and_then(|grid| symbol(grid, origin, cell));
                let is_input = input.is_some_and(|symbol| {
                    symbol.parse() == Ok(value) || symbol.bytes().map(i64::from).eq([value])
                });
                let is_unchanged = history.last().map_or(is_input, |&(_, last)| last == value);
                if !(is_unchanged || is_filled && store.line == first_line) {
                    history.push((moment, value));
                }
            }
            histories
        });
        Table { name, origin, runs: runs.collect() }
    };
    iproduct!(first_lines, [false, true], [0, 1]).map(table).collect()
}

/// Also returns the values that agree.
fn compare(own: &Histories, right: &Histories, frame: Frame) -> (Compared<Conflict>, Vec<i64>) {
    let (mut agreeing, mut conflicts) = (Vec::new(), Vec::new());
    for (&cell, right) in right {
        for (&(moment, value), &(theirs, right)) in
            own.get(&frame.own(cell)).into_iter().flatten().zip(right)
        {
            if value != right {
                conflicts.push([moment, theirs]);
                break;
            }
            agreeing.push(value);
        }
    }
    (
        Compared {
            size: agreeing.len() + conflicts.len(),
            difference: conflicts.into_iter().min(),
        },
        agreeing,
    )
}

pub fn hint(source: &SourceFile, pairs: &[Pair]) -> Option<Found> {
    let grids = pairs.iter().map(|pair| open_grid::grid_in(&pair.seen.case)).collect_vec();
    let own = tables(&pairs.iter().map(|pair| pair.own).collect_vec(), &grids);
    let right = tables(&pairs.iter().map(|pair| &pair.right).collect_vec(), &grids);
    // Each of the program's tables is tested only beside the one that it is most like.
    let found = own.chunk_by(|one, other| one.name == other.name).filter_map(|readings| {
        let candidates = iproduct!(readings, &right, Frame::all())
            .filter(|(own, right, frame)| own.origin == right.origin + frame.offset);
        let scored = candidates.map(|(own, right, frame)| {
            let (compared, values): (Vec<_>, Vec<_>) = izip!(&own.runs, &right.runs)
                .map(|(own, right)| compare(own, right, frame))
                .unzip();
            let is_varied = values.iter().flatten().collect::<HashSet<_>>().len() > 1;
            let agreeing = izip!(&compared, &values)
                .filter(|(compared, _)| is_varied && compared.difference.is_none());
            (agreeing.map(|(_, values)| values.len()).sum::<usize>(), own, right, frame, compared)
        });
        let (score, own, right, frame, compared) =
            scored.min_by_key(|&(score, ..)| std::cmp::Reverse(score))?;
        let evidence = test(pairs, &compared).filter(|_| score > 0)?;
        let (index, &conflict) = examples(pairs, &compared).next()?;
        let hint =
            describe(source, &pairs[index], grids[index].as_ref(), [own, right], frame, conflict)?;
        Some(Found {
            hint: hint.with(evidence),
            run: pairs[index].run,
            order: order(pairs, &compared, |&[moment, _]| moment),
        })
    });
    found.min_by_key(|found| found.order)
}

/// The pass over the grid, row by row, that a store is a part of.
struct Round {
    number: usize,
    moments: [Moment; 2],
}

impl Round {
    /// `None` unless its line has written to that cell once in each pass so far.
    fn of(record: &Record, moment: Moment) -> Option<Self> {
        let store = &record.events[moment];
        let mut all = stores(record, &store.name);
        all.retain(|(_, other, _)| other.line == store.line);
        let passes = all.chunk_by(|one, next| one.2 < next.2).collect_vec();
        let index = passes.iter().position(|pass| pass.iter().any(|&(at, ..)| at == moment))?;
        let has_the_cell = |pass: &&[(Moment, &Event, Cell)]| {
            pass.iter().any(|(.., cell)| cell[..] == store.numbers[1..])
        };
        let is_regular = passes[..index].iter().all(has_the_cell)
            && passes.iter().filter(|pass| has_the_cell(pass)).count() > 1;
        let pass = passes[index];
        (is_regular || passes.len() == 1)
            .then(|| Self { number: index + 1, moments: [pass[0].0, pass[pass.len() - 1].0] })
    }
}

fn describe(
    source: &SourceFile,
    pair: &Pair,
    grid: Option<&Case>,
    tables: [&Table; 2],
    frame: Frame,
    [moment, theirs]: Conflict,
) -> Option<Hint> {
    let (store, round) = (&pair.own.events[moment], Round::of(pair.own, moment));
    let cell: Cell = store.numbers[1..].try_into().ok()?;
    let at = source.line(store.line);
    let finding = Finding::WritesAnotherValue {
        at: at.clone(),
        cell: format!("{}[{}][{}]", store.name, cell[0], cell[1]),
        own: store.value(),
        right: Event { is_character: store.is_character, ..pair.right.events[theirs].clone() }
            .value(),
        round: round.as_ref().map(|round| round.number),
    };
    let Some(round) = round else { return Some(Hint::new(finding).showing([at])) };

    // Changing a grid in place shows as a condition that reads what the same round has changed.
    let conditions = Conditions::new(
        source,
        &Run { record: pair.own, steps: Vec::new(), checks_on_leaving: false },
        &[],
    );
    let before = stores(pair.own, &store.name)
        .into_iter()
        .rfind(|&(at, ..)| at < moment)
        .map_or(0, |(at, ..)| at);
    let tests = conditions.during([before, moment]);
    let changed = tests
        .into_iter()
        .filter(|test| conditions.reads_what_changed(test, &store.name, round.moments[0]));
    let (evidence, lines) = changed
        .min_by_key(|test| !test.is_true)
        .map(|test| conditions.describe(test))
        .unwrap_or_default();
    let ends = Round::of(&pair.right, theirs).map(|right| [round.moments[1], right.moments[1]]);
    let drawing = grid
        .zip(ends)
        .and_then(|(grid, ends)| after_the_round(pair, grid, tables, frame, ends, cell));
    Some(Hint {
        drawing,
        ..Hint::new(finding).with_all(evidence).showing([at].into_iter().chain(lines))
    })
}

/// Both grids, if every cell of each is known.
fn after_the_round(
    pair: &Pair,
    grid: &Case,
    tables: [&Table; 2],
    frame: Frame,
    ends: [Moment; 2],
    marked: Cell,
) -> Option<Drawing> {
    let records = [pair.own, &pair.right];
    let written = [0, 1].map(|side| {
        let stores = stores(records[side], tables[side].name)
            .into_iter()
            .filter(|&(moment, ..)| moment <= ends[side]);
        stores
            .map(|(_, store, cell)| {
                (cell.map(|at| at - tables[side].origin), store.value().replace('\'', ""))
            })
            .collect::<HashMap<_, _>>()
    });
    let is_whole = |cells: &HashMap<Cell, String>| cells.len() >= grid.weight();
    if frame.is_swapped || !written.iter().all(is_whole) {
        return None;
    }
    let [row, col] = marked.map(|at| at - tables[0].origin);
    drawing::tables(
        &Graph::of(open_grid::rules(grid), grid),
        [0, row, col, 0],
        |[_, row, col, _]| {
            [0, 1].map(|side| written[side].get(&[row, col]).cloned().unwrap_or_default())
        },
    )
}
