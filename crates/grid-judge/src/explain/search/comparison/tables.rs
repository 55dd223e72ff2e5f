//! The first value that a program writes to a cell, where the reference's table has another.

use super::{Cell, Compared, Found, Frame, Pair, examples, order, test};
use crate::explain::search::condition::{Conditions, Run};
use crate::explain::search::graph::Graph;
use crate::explain::search::prediction::ENOUGH;
use crate::explain::search::record::{Event, Moment, Record};
use crate::explain::search::{drawing, open_grid};
use crate::finding::Finding;
use crate::hint::Hint;
use crate::program::SourceFile;
use grid_testkit::Case;
use itertools::{Itertools, iproduct, izip};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// What counts as a cell's next value.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// What it holds after each pass over the grid that changes anything, as in a simulation.
    Rounds,
    /// Each store that changes it, in whatever order the cells are written.
    Changes,
    /// The same, but for the line that fills the table first.
    LaterChanges,
}

#[derive(Clone)]
struct Value {
    text: String,
    /// The store that wrote it, or the last of its round.
    moment: Moment,

    is_new: bool,
}

type Histories = BTreeMap<Cell, Vec<Value>>;

struct Table<'a> {
    name: &'a str,
    reading: Reading,
    /// The index of the input's first row and column.
    origin: i64,
    runs: Vec<Histories>,
}

/// Where two histories part: the reference's cell, the position in them, and the program's moment.
struct Conflict {
    cell: Cell,
    index: usize,
    moment: Moment,
}

/// Each table, under each reading and from either origin.
fn tables<'a>(records: &[&'a Record], grids: &[Option<Case>]) -> Vec<Table<'a>> {
    let all = records
        .iter()
        .flat_map(|record| record.stores())
        .filter(|(.., indices)| indices.len() == 2);
    let firsts = all.map(|(_, store, ..)| store).unique_by(|store| &store.name).collect_vec();
    let table = |(first, reading, origin): (&'a Event, Reading, i64)| {
        let runs = records.iter().zip(grids).map(|(record, grid)| {
            let stores = record.stores().filter(|(_, store, ..)| {
                store.name == first.name
                    && (reading != Reading::LaterChanges || store.line != first.line)
            });
            let stores = stores.filter_map(|(moment, store, _, indices)| {
                Some((indices.try_into().ok()?, moment, store.value().replace('\'', "")))
            });
            let input = grid.iter().flat_map(|grid| {
                let cells = grid.canvas().size().cells();
                cells.map(|cell| {
                    (
                        [cell.row(), cell.col()].map(|at| at as i64 + origin),
                        grid.canvas().at(cell).to_owned(),
                    )
                })
            });
            histories(input.collect(), &stores.collect_vec(), reading)
        });
        Table { name: &first.name, reading, origin, runs: runs.collect() }
    };
    let readings =
        iproduct!(firsts, [Reading::Rounds, Reading::Changes, Reading::LaterChanges], [0, 1]);
    readings
        .filter(|&(first, reading, _)| reading != Reading::Rounds || is_swept(records, &first.name))
        .map(table)
        .collect()
}

/// Whether a table is mostly written row by row. A search writes two or three cells in a row that way.
fn is_swept(records: &[&Record], name: &str) -> bool {
    let lengths = records.iter().flat_map(|record| {
        let cells = record
            .stores()
            .filter(|(_, store, ..)| store.name == name)
            .map(|(.., indices)| indices)
            .collect_vec();
        cells.chunk_by(|one, next| one < next).map(<[_]>::len).collect_vec()
    });
    let lengths = lengths.sorted().collect_vec();
    lengths.get(lengths.len() / 2).is_some_and(|&median| median >= 4)
}

fn histories(
    mut grid: BTreeMap<Cell, String>,
    stores: &[(Cell, Moment, String)],
    reading: Reading,
) -> Histories {
    let (mut histories, cells) = (Histories::new(), grid.keys().copied().collect_vec());
    // A pass goes row by row.
    for pass in stores.chunk_by(|one, next| reading == Reading::Rounds && one.0 < next.0) {
        let mut written = BTreeMap::new();
        for (cell, moment, text) in pass {
            written
                .insert(*cell, (*moment, grid.insert(*cell, text.clone()).as_ref() != Some(text)));
        }
        let shown = if reading == Reading::Rounds { &cells[..] } else { &[pass[0].0] };
        if shown.iter().any(|cell| written.get(cell).is_some_and(|&(_, is_new)| is_new)) {
            for cell in shown {
                let (moment, is_new) =
                    written.get(cell).copied().unwrap_or((pass[pass.len() - 1].1, false));
                histories.entry(*cell).or_default().push(Value {
                    text: grid[cell].clone(),
                    moment,
                    is_new,
                });
            }
        }
    }
    histories
}

/// One program may make a round more than the other. Also returns the new values that agree.
fn compare<'a>(
    own: &'a Histories,
    right: &Histories,
    frame: Frame,
) -> (Compared<Conflict>, Vec<&'a str>) {
    let (mut agreeing, mut conflicts) = (Vec::new(), Vec::new());
    for (&cell, right) in right {
        for (index, (value, right)) in
            own.get(&frame.own(cell)).into_iter().flatten().zip(right).enumerate()
        {
            if value.text != right.text {
                conflicts.push(Conflict { cell, index, moment: value.moment });
                break;
            } else if value.is_new {
                agreeing.push(value.text.as_str());
            }
        }
    }
    let size = agreeing.len() + conflicts.len();
    (
        Compared { size, difference: conflicts.into_iter().min_by_key(|conflict| conflict.moment) },
        agreeing,
    )
}

pub fn hint(source: &SourceFile, pairs: &[Pair]) -> Option<Found> {
    let grids = pairs.iter().map(|pair| open_grid::grid_in(&pair.seen.case)).collect_vec();
    let own = tables(&pairs.iter().map(|pair| pair.own).collect_vec(), &grids);
    let right = tables(&pairs.iter().map(|pair| &pair.right).collect_vec(), &grids);
    let is_by_rounds = |table: &Table| table.reading == Reading::Rounds;
    // Each of the program's tables is tested only beside the one that it is most like.
    let found = own
        .chunk_by(|one, other| one.name == other.name && is_by_rounds(one) == is_by_rounds(other))
        .filter_map(|readings| {
            let candidates =
                iproduct!(readings, &right, Frame::all()).filter(|(own, right, frame)| {
                    own.origin == right.origin + frame.offset
                        && is_by_rounds(own) == is_by_rounds(right)
                        && !(is_by_rounds(own) && frame.is_swapped)
                });
            let scored = candidates.filter_map(|(own, right, frame)| {
                let (compared, values): (Vec<_>, Vec<_>) = izip!(&own.runs, &right.runs)
                    .map(|(own, right)| compare(own, right, frame))
                    .unzip();
                // Any two tables of marks are alike.
                let is_varied = is_by_rounds(own) || !values.iter().flatten().all_equal();
                let score: usize = compared
                    .iter()
                    .filter(|run| run.difference.is_none())
                    .map(|run| run.size)
                    .sum();
                is_varied.then_some((score, [own, right], frame, compared))
            });
            let (_, tables, frame, compared) = scored.min_by_key(|&(score, ..)| Reverse(score))?;
            let agrees_for_a_round = |run: &&Compared<Conflict>| {
                run.size >= ENOUGH
                    && run.difference.as_ref().is_none_or(|conflict| conflict.index > 0)
            };
            let is_whole_state = is_by_rounds(tables[0])
                && compared.iter().filter(agrees_for_a_round).count() >= 2 * ENOUGH;
            let evidence = test(pairs, &compared, is_whole_state)?;
            let hint = examples(pairs, &compared).find_map(|(index, conflict)| {
                Some((
                    describe(source, pairs, index, grids[index].as_ref(), tables, frame, conflict)?,
                    pairs[index].run,
                ))
            });
            let (hint, run) = hint?;
            Some(Found {
                hint: hint.with(evidence),
                run,
                order: order(pairs, &compared, |conflict| conflict.moment),
            })
        });
    found.min_by_key(|found| found.order)
}

fn describe(
    source: &SourceFile,
    pairs: &[Pair],
    run: usize,
    grid: Option<&Case>,
    [own, right]: [&Table; 2],
    frame: Frame,
    conflict: &Conflict,
) -> Option<Hint> {
    let (record, cell) = (pairs[run].own, frame.own(conflict.cell));
    let value_in = |table: &Table, cell| table.runs[run].get(&cell)?.get(conflict.index).cloned();
    let (value, at) = (value_in(own, cell)?, source.line(record.events[conflict.moment].line));
    let finding = Finding::WritesAnotherValue {
        at: at.clone(),
        cell: format!("{}[{}][{}]", own.name, cell[0], cell[1]),
        own: value.text,
        right: value_in(right, conflict.cell)?.text,
        round: (own.reading == Reading::Rounds).then_some(conflict.index + 1),
    };
    let (Some(grid), Reading::Rounds) = (grid, own.reading) else {
        return Some(Hint::new(finding).showing([at]));
    };

    // Changing a grid in place shows as a condition that reads what the same round has changed.
    let conditions =
        Conditions::new(source, &Run { record, steps: Vec::new(), checks_on_leaving: false }, &[]);
    let before = record
        .stores()
        .rfind(|&(moment, store, ..)| moment < value.moment && store.name == own.name);
    let tests =
        conditions.during([before.map_or(0, |(moment, ..)| moment), value.moment]).into_iter();
    let has_changed = |store: &Event| {
        let earlier = store.numbers[1..].try_into().ok().and_then(|cell| value_in(own, cell));
        store.name == own.name
            && store.numbers[1..] != cell
            && earlier.is_some_and(|earlier| earlier.is_new && earlier.moment < value.moment)
    };
    let reading = tests
        .filter(|test| conditions.stores_read_by(test).any(has_changed))
        .min_by_key(|test| !test.is_true);
    let (evidence, lines) =
        reading.filter(|_| value.is_new).map(|test| conditions.describe(test)).unwrap_or_default();
    let marked = [0, cell[0] - own.origin, cell[1] - own.origin, 0];
    let drawing =
        drawing::tables(&Graph::of(open_grid::rules(grid), grid), marked, |[_, row, col, _]| {
            [own, right].map(|table| {
                value_in(table, [row + table.origin, col + table.origin])
                    .map(|value| value.text)
                    .unwrap_or_default()
            })
        });
    Some(Hint {
        drawing,
        ..Hint::new(finding).with_all(evidence).showing([at].into_iter().chain(lines))
    })
}
