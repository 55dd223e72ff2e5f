//! Cells with some symbol count as open, because nothing tests for it or the test is never true.

use super::{Hypothesis, Scene};
use crate::finding::Evidence;

pub fn propose(scene: &Scene) -> Option<Vec<Hypothesis>> {
    let [_, there] = scene.illegal_step()?;
    let symbol = scene.search.graph().symbol_at(there)?.to_owned();
    let graph = scene.search.graph();
    if graph.states().any(|state| graph.symbol_at(graph.place(state)) == Some(&symbol)) {
        return None;
    }
    let advice = Evidence::EntersEvery { symbol: symbol.clone() };
    let hypothesis = Hypothesis::editing(format!("open {symbol}"), move |graph| {
        graph.add_steps(|_, _| None, Some(&symbol));
    });
    Some(vec![hypothesis.advising(advice, None)])
}
