//! The program has a table of directions of its own: one is left out, mistyped or added.

use super::{Hypothesis, Scene};
use crate::explain::search::departure::Departure;
use crate::explain::search::graph::{moved, shift};
use crate::explain::search::names::way;
use crate::finding::Finding;
use itertools::Itertools;

/// More kinds of move than this are no table of directions.
const MAX_MOVES: usize = 16;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let (graph, made) = (scene.search.graph(), scene.made.to_vec());
    if made.is_empty() || made.len() > MAX_MOVES || graph.rules.pair.is_some() {
        return None;
    }
    let extra = made.iter().copied().filter(|way| !scene.allowed.contains(way)).collect_vec();
    let finding = match scene.departure? {
        Departure::Missing { from, to, .. } | Departure::Detour { from, to, .. } => {
            let missing = shift(graph.place(from), graph.place(to));
            if made.contains(&missing) {
                return None;
            }
            Some(Finding::MissingMove { at: scene.at.clone(), way: way(missing) })
        }
        _ => {
            let [here, there] = scene.illegal_step()?;
            if !extra.contains(&shift(here, there)) {
                return None;
            }
            None
        }
    };
    let hypothesis = Hypothesis::editing("its own moves", move |graph| {
        for &way in &extra {
            graph.add_steps(|_, place| Some(moved(place, way)), None);
        }
        graph.change_moves(|graph, from, step| {
            made.contains(&shift(graph.place(from), graph.place(step.to))).then_some(step.cost)
        });
    });
    Some(vec![Hypothesis { finding, ..hypothesis }])
}
