//! A cell has one mark for all its layers, so a route that comes first blocks a later one that has
//! more to spend.

use super::{Hypothesis, Scene};
use crate::explain::search::departure::Departure;
use crate::explain::search::interpreter::{Order, Policy};
use crate::finding::{Evidence, Finding};

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let Departure::Missing { turn, from, to } = scene.departure? else { return None };
    let (search, graph) = (scene.search, scene.search.graph());
    // A program that tests its marks as an entry comes out refuses the state that has the turn.
    let refused = if search.replay.step(turn).goes_on { vec![to] } else { vec![to, from] };
    let (state, earlier) = refused.into_iter().find_map(|state| {
        let mut others = search.steps().filter(|(_, step, _)| step.place == graph.place(state));
        let (earlier, ..) = others
            .find(|(_, _, arrival)| arrival.states.iter().all(|&(other, _)| other != state))?;
        Some((state, earlier))
    })?;
    let finding = Finding::SeenInAnotherLayer {
        at: scene.at.clone(),
        state: search.state_name(state),
        earlier: search.step_name(earlier),
    };
    let merging = |policy| {
        let hypothesis = Hypothesis::running(Policy { merges_layers: true, ..policy });
        hypothesis.saying(finding.clone()).advising(Evidence::MarkEachLayer, Some("layers"))
    };
    let queue = Policy { order: Order::Oldest, marks_on_entering: true, ..Policy::default() };
    Some(vec![merging(queue), merging(Policy::default())])
}
