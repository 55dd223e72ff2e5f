//! A search whose queue cannot be seen, such as an array of its own. The cells that it writes to
//! stand in for its entries.

use super::entries::{Consumer, Entry};
use super::graph::{Graph, StateId};
use super::layout::{Layout, Layouts, axes_of};
use super::record::{Kind, Record};
use crate::finding::Line;
use grid_testkit::internal::{Place, Question};
use itertools::Itertools;
use std::collections::HashMap;

/// The table that a search fills, and the entries that it stands for in each run.
pub fn entries(
    runs: &[(&Record, &[Graph])],
    constants: &[i64],
) -> Option<(Vec<Vec<Entry>>, Layouts)> {
    // With costs, neither a cell's order nor its number tells which other one led to it.
    let is_plain = |graph: &Graph| graph.rules.question != Question::Groups && !graph.has_costs();
    if !runs
        .iter()
        .all(|(record, graphs)| !record.is_cut && matches!(graphs, [only] if is_plain(only)))
    {
        return None;
    }
    let axes = axes_of(runs.iter().flat_map(|(_, graphs)| graphs.iter()));
    let stores = runs
        .iter()
        .flat_map(|(record, _)| &record.events)
        .filter(|event| event.kind == Kind::Store);
    let lines = stores.filter_map(|event| Some((event.line, event.cell()?.1.len()))).unique();
    let readings = lines.flat_map(|(line, fields)| {
        Layout::all(fields, &axes, constants).into_iter().map(move |layout| (line, layout))
    });
    let fits = readings.filter_map(|(line, layout)| {
        let entries = runs
            .iter()
            .map(|(record, graphs)| marked(record, &graphs[0], line, &layout))
            .collect_vec();
        let steps = entries.iter().flatten().filter(|entry| entry.parent.is_some());
        let legal = runs
            .iter()
            .zip(&entries)
            .map(|((_, graphs), entries)| legal_steps(entries, &graphs[0], &layout))
            .sum::<usize>();
        // Reading or clearing a grid writes to its cells too, but in their order.
        let is_in_order = entries.iter().all(|entries| {
            entries
                .iter()
                .filter(|entry| entry.parent.is_some())
                .map(|entry| &entry.numbers)
                .is_sorted()
        });
        (!is_in_order && 10 * legal >= 8 * steps.count()).then_some((legal, line, layout, entries))
    });
    let (_, line, layout, entries) = fits.max_by_key(|&(legal, ..)| legal)?;
    Some((entries, HashMap::from([(Consumer::Table(line), layout)])))
}

fn legal_steps(entries: &[Entry], graph: &Graph, layout: &Layout) -> usize {
    let place = |entry: &Entry| layout.place(&entry.numbers, graph.rules.sides[2]);
    let steps = entries.iter().filter_map(|entry| place(&entries[entry.parent?]).zip(place(entry)));
    steps.filter(|&(from, to)| graph.has_move(from, to)).count()
}

/// A state that the program has written to.
struct Marked {
    place: Place,
    /// `None` if no legal move leads there.
    state: Option<StateId>,
    /// A start has none, since another line writes to it.
    value: Option<i64>,
}

/// The starts are taken as given. Each cell comes from one that has a move to it, or else from the
/// latest one. Of several, it is the first whose number is one less and whose move ends in the layer
/// that such indices have meant so far.
fn marked(record: &Record, graph: &Graph, line: Line, layout: &Layout) -> Vec<Entry> {
    let (columns, end) = (graph.rules.sides[2], record.events.len());
    let entry = |numbers, parent, put| Entry {
        parent,
        turn: Some([put, end]),
        ..Entry::new(Consumer::Table(line), line, numbers, put)
    };
    let start = |state| Marked { place: graph.place(state), state: Some(state), value: None };
    let (mut marks, mut layers) = (graph.starts().map(start).collect_vec(), HashMap::new());
    let mut entries =
        marks.iter().map(|mark| entry(layout.numbers(mark.place, columns), None, 0)).collect_vec();
    let stores = record
        .events
        .iter()
        .enumerate()
        .filter(|(_, event)| event.kind == Kind::Store && event.line == line);
    for (moment, (value, indices)) in
        stores.filter_map(|(moment, event)| Some((moment, event.cell()?))).take(300)
    {
        let Some(place) =
            layout.place(indices, columns).filter(|place| graph.starts_at(*place).is_empty())
        else {
            continue;
        };
        let others = (0..indices.len())
            .filter(|&field| !layout.uses(field))
            .map(|field| indices[field])
            .collect_vec();
        let layer = |state: StateId| &graph.rules.states[state].layer;
        let ways = marks.iter().enumerate().flat_map(|(parent, mark)| {
            let moves = mark.state.into_iter().flat_map(|from| graph.moves(from));
            moves.filter(|step| graph.place(step.to) == place).map(move |step| (parent, step.to))
        });
        let best = ways.min_by_key(|&(parent, to)| {
            let is_other_layer = layers.get(&others).is_some_and(|&known| known != layer(to));
            (marks[parent].value.is_some_and(|before| before + 1 != value), is_other_layer)
        });
        if let Some((_, to)) = best {
            layers.entry(others).or_insert(layer(to));
        }
        let beside = marks.iter().position(|mark| graph.has_move(mark.place, place));
        let parent = best.map(|(parent, _)| parent).or(beside).or(marks.len().checked_sub(1));
        entries.push(entry(indices.to_vec(), parent, moment));
        marks.push(Marked { place, state: best.map(|(_, to)| to), value: Some(value) });
    }
    entries
}
