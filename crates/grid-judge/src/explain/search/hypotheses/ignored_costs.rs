//! Moves differ in cost, and the first route to a state is kept all the same: a plain queue is used,
//! or a state is closed as it goes in.

use super::{Hypothesis, Scene};
use crate::explain::search::departure::Departure;
use crate::explain::search::interpreter::{Order, Policy};
use crate::finding::Evidence;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let (Departure::Detour { .. } | Departure::Missing { .. }) = scene.departure? else {
        return None;
    };
    if !scene.search.graph().has_costs() {
        return None;
    }
    let ways = [
        (Order::Oldest, true, Evidence::CheapestFirst),
        (Order::Oldest, false, Evidence::CheapestFirst),
        (Order::Cheapest, true, Evidence::KeepTheCheaperRoute),
    ];
    let hypotheses = ways.map(|(order, marks_on_entering, advice)| {
        Hypothesis::running(Policy { order, marks_on_entering, ..Policy::default() })
            .advising(advice, Some("costs"))
    });
    Some(hypotheses.into())
}
