//! Only one of the starts goes in: a scan ends at the first, or a variable keeps the last.

use super::{Hypothesis, Scene};
use crate::explain::search::departure::Departure;
use crate::finding::Evidence;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let Departure::Unstarted(_) = scene.departure? else { return None };
    let keeping = |is_last: bool| {
        let hypothesis = Hypothesis::editing(format!("one start {is_last}"), move |graph| {
            let places = graph.starts().map(|start| graph.place(start));
            let kept = if is_last { places.max() } else { places.min() };
            for state in graph.rules.states.iter_mut().filter(|state| Some(state.place) != kept) {
                state.start_cost = None;
            }
        });
        hypothesis.advising(Evidence::KeepsOneStart { is_last }, Some("many-starts"))
    };
    Some(vec![keeping(false), keeping(true)])
}
