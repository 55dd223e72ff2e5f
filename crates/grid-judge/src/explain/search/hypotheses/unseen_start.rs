//! The test for the goal sees only neighbours, so a start that is a goal goes unnoticed.

use super::{Hypothesis, Scene};
use crate::finding::Finding;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let graph = scene.search.graph();
    let start = graph.starts().find(|&start| graph.is_goal(start))?;
    let hypothesis = Hypothesis::editing("no start is a goal", |graph| {
        for state in &mut graph.rules.states {
            state.is_goal &= state.start_cost.is_none();
        }
    });
    let place = scene.search.place_name(graph.place(start));
    Some(vec![hypothesis.saying(Finding::StartIsTheGoal { at: scene.at.clone(), place })])
}
