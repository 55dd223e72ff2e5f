//! A step passes the edge and comes back in on the other side: by a remainder, by a negative index,
//! or because the end of a row runs into the next one in a flat table.

use super::{Hypothesis, Scene};
use crate::explain::search::graph::{Graph, SIDES, moved};
use crate::explain::search::names::way;
use crate::finding::Evidence;
use grid_testkit::internal::Place;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let [here, there] = scene.illegal_step()?;
    let mut all = Vec::new();
    for (side, is_flat) in itertools::iproduct!(SIDES, [false, true]) {
        if wrapped(scene.search.graph(), moved(here, side), is_flat) != Some(there) {
            continue;
        }
        let opposite = side.map(|length| -length);
        for sides in [vec![side], vec![side, opposite], vec![SIDES[0], SIDES[2]], SIDES.to_vec()] {
            let hypothesis =
                Hypothesis::editing(format!("wraps {sides:?} {is_flat}"), move |graph| {
                    for &side in &sides {
                        graph.add_steps(
                            |graph, place| wrapped(graph, moved(place, side), is_flat),
                            None,
                        );
                    }
                });
            all.push(hypothesis.advising(Evidence::WrapsAround { way: way(side) }, None));
        }
    }
    Some(all)
}

/// Where a place past the edge comes back in.
fn wrapped(graph: &Graph, place @ [floor, row, col, _]: Place, is_flat: bool) -> Option<Place> {
    let [_, rows, cols] = graph.rules.sides;
    let row = if is_flat { row + col.div_euclid(cols) } else { row.rem_euclid(rows) };
    (!graph.rules.contains(place)).then_some([floor, row, col.rem_euclid(cols), 0])
}
