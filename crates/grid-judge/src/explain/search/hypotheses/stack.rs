//! The newest entry comes out first, from a stack or in a recursion, so the first route to a cell
//! need not be the shortest.

use super::{Hypothesis, Scene};
use crate::explain::search::departure::Departure;
use crate::explain::search::entries::Consumer;
use crate::explain::search::interpreter::{Order, Policy};
use crate::finding::Evidence;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let Departure::Detour { step, .. } = scene.departure? else { return None };
    if scene.search.graph().has_costs() {
        return None;
    }
    let (order, advice) = match &scene.search.replay.step(step).entry.consumer {
        Consumer::Function(name) => {
            (Order::Recursion, Evidence::RecursionGoesDeep { function: name.clone() })
        }
        _ => (Order::Newest, Evidence::OldestFirst),
    };
    let marking = |marks_on_entering| {
        let policy = Policy { order, marks_on_entering, ..Policy::default() };
        Hypothesis::running(policy).advising(advice.clone(), Some("queue"))
    };
    Some(vec![marking(true), marking(false)])
}
