//! A whole kind of move is never made, after a slip in the test for the edge, for a symbol or for a
//! budget.

use super::{Hypothesis, Scene};
use crate::explain::search::departure::Departure;
use crate::explain::search::graph::{Graph, StateId};

use crate::finding::Finding;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let (Departure::Missing { from, to, .. } | Departure::Detour { from, to, .. }) =
        scene.departure?
    else {
        return None;
    };
    let (graph, at) = (scene.search.graph(), || scene.at.clone());
    let there = graph.place(to);
    let mut all = vec![without(Finding::NeverMoves { at: at() }, |_, _, _| true)];
    if graph.rules.pair.is_some() {
        return Some(all);
    }
    for (axis, name) in ["floor", "row", "column"].into_iter().enumerate() {
        for is_last in [false, true] {
            let edge = move |graph: &Graph| if is_last { graph.rules.sides[axis] - 1 } else { 0 };
            if there[axis] == edge(graph) && (axis > 0 || graph.rules.sides[0] > 1) {
                let finding = Finding::MissingEdge { at: at(), axis: name, is_last };
                all.push(without(finding, move |graph, _, to| {
                    graph.place(to)[axis] == edge(graph)
                }));
            }
        }
    }
    if let Some(symbol) = graph.symbol_at(there).map(str::to_owned) {
        let finding = Finding::MissingSymbol { at: at(), symbol: symbol.clone() };
        all.push(without(finding, move |graph, _, to| {
            graph.symbol_at(graph.place(to)) == Some(&symbol)
        }));
    }
    if graph.layer(from) != graph.layer(to) {
        let layer = graph.layer(to).to_owned();
        let finding = Finding::MissingLayer { at: at(), layer: layer.clone() };
        all.push(without(finding, move |graph, _, to| graph.layer(to) == layer));
    }
    Some(all)
}

fn without(
    finding: Finding,
    is_dropped: impl Fn(&Graph, StateId, StateId) -> bool + 'static,
) -> Hypothesis {
    let edit = move |graph: &mut Graph| {
        graph.change_moves(|graph, from, step| {
            (!is_dropped(graph, from, step.to)).then_some(step.cost)
        });
    };
    Hypothesis::editing(format!("{finding:?}"), edit).saying(finding)
}
