//! A cell goes in twice, and so counts twice: the start has no mark, or a cell gets its mark only
//! as it comes out.

use super::{Hypothesis, Scene};
use crate::explain::search::departure::Departure;
use crate::explain::search::interpreter::{Order, Policy};
use crate::finding::Evidence;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let Departure::Repeat(_) = scene.departure? else { return None };
    let mut all = Vec::new();
    for order in [Order::Oldest, Order::Newest] {
        let policy = Policy { order, handles_repeats: true, ..Policy::default() };
        let unmarked = Policy { marks_on_entering: true, leaves_starts_unmarked: true, ..policy };
        all.push(Hypothesis::running(unmarked).advising(Evidence::MarkTheStart, Some("queue")));
        all.push(Hypothesis::running(policy).advising(Evidence::MarkOnEntering, Some("queue")));
    }
    Some(all)
}
