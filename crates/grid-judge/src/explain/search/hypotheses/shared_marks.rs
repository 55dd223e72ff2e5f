//! Each start has a search of its own, and they share their marks. So the first start takes the
//! cells that are nearer to a later one.

use super::{Hypothesis, Scene};
use crate::explain::search::departure::Departure;
use crate::explain::search::interpreter::{Order, Policy};
use crate::finding::Evidence;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let (Departure::Detour { .. } | Departure::Missing { .. }) = scene.departure? else {
        return None;
    };
    scene.search.graph().starts().nth(1)?;
    let policy = Policy {
        order: Order::Oldest,
        marks_on_entering: true,
        is_start_by_start: true,
        ..Policy::default()
    };
    Some(vec![Hypothesis::running(policy).advising(Evidence::StartTogether, Some("many-starts"))])
}
