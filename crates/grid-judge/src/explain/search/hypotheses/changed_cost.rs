//! Every step in one direction is counted wrongly, as happens where each direction has its own copy
//! of the code.

use super::{Hypothesis, Scene};
use crate::explain::search::departure::Departure;
use crate::explain::search::graph::shift;
use crate::explain::search::names::way;
use crate::finding::Evidence;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let Departure::Miscount(step) = scene.departure? else { return None };
    let (replay, numbers) = (scene.search.replay, scene.search.numbers);
    let parent = replay.step(step).entry.parent?;
    let cost = usize::try_from(numbers.distance(replay, step)? - numbers.distance(replay, parent)?)
        .ok()?;
    let changed = shift(replay.step(parent).place, replay.step(step).place);
    let hypothesis = Hypothesis::editing(format!("{changed:?} costs {cost}"), move |graph| {
        graph.change_moves(|graph, from, step| {
            Some(if shift(graph.place(from), graph.place(step.to)) == changed {
                cost
            } else {
                step.cost
            })
        });
    });
    Some(vec![hypothesis.advising(Evidence::EveryStepAdds { way: way(changed), cost }, None)])
}
