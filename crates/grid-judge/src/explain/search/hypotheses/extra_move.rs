//! The table of directions has a move that the problem lacks. A mistyped entry drops one too, so
//! this is often one of a pair.

use super::{Hypothesis, Scene};
use crate::explain::search::graph::{moved, shift};

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let [here, there] = scene.illegal_step()?;
    let extra = shift(here, there);
    let hypothesis = Hypothesis::editing(format!("also {extra:?}"), move |graph| {
        graph.add_steps(|_, place| Some(moved(place, extra)), None);
    });
    Some(vec![hypothesis])
}
