//! Hypotheses: edits of a search's rules, or of how a program runs them. Each has a file, and a
//! stored record in the tests of `grid-course` that only it explains.

mod changed_cost;
mod dropped_moves;
mod dropped_starts;
mod ignored_costs;
mod late_marks;
mod merged_layers;
mod open_symbol;
mod other_moves;
mod shared_marks;
mod stack;
mod unseen_start;
mod wrapped_edges;

use super::departure::Departure;
use super::graph::{Graph, Shift};
use super::interpreter::Policy;
use super::reading::Search;
use super::study::Study;
use crate::finding::{Evidence, Finding, SourceLine};
use grid_testkit::internal::Place;

pub struct Hypothesis {
    /// Two with the same name make the same edit.
    pub name: String,
    edit: Box<dyn Fn(&mut Graph)>,
    policy: Option<Policy>,
    /// What it says beyond the first wrong step, if that is worth the first sentence.
    pub finding: Option<Finding>,
    pub advice: Option<Evidence>,
    pub chapter: Option<&'static str>,
}

impl Hypothesis {
    fn editing(name: impl Into<String>, edit: impl Fn(&mut Graph) + 'static) -> Self {
        let (name, edit) = (name.into(), Box::new(edit));
        Self { name, edit, policy: None, finding: None, advice: None, chapter: None }
    }

    fn running(policy: Policy) -> Self {
        Self { policy: Some(policy), ..Self::editing(format!("{policy:?}"), |_| {}) }
    }

    fn saying(self, finding: Finding) -> Self {
        Self { finding: Some(finding), ..self }
    }

    fn advising(self, advice: Evidence, chapter: Option<&'static str>) -> Self {
        Self { advice: Some(advice), chapter, ..self }
    }
}

/// What a hypothesis is drawn from: one search of a failing run.
struct Scene<'a> {
    search: Search<'a>,
    departure: Option<Departure>,
    /// The line that puts its neighbours in.
    at: SourceLine,
    /// Each kind of move that the program has been seen to make.
    made: &'a [Shift],
    /// Each that the rules have on some input.
    allowed: &'a [Shift],
}

impl Scene<'_> {
    /// Where it begins and ends, if the departure is such a step of one piece.
    fn illegal_step(&self) -> Option<[Place; 2]> {
        let (Departure::Illegal(step), None) = (self.departure?, self.search.graph().rules.pair)
        else {
            return None;
        };
        let replay = self.search.replay;
        Some([replay.step(replay.step(step).entry.parent?).place, replay.step(step).place])
    }
}

pub fn propose(study: &Study, search: Search, departure: Option<Departure>) -> Vec<Hypothesis> {
    let scene = Scene {
        search,
        departure,
        at: study.stepping_line(search),
        made: &study.shifts_made,
        allowed: &study.shifts_allowed,
    };
    let proposers = [
        wrapped_edges::propose,
        other_moves::propose,
        dropped_moves::propose,
        open_symbol::propose,
        dropped_starts::propose,
        shared_marks::propose,
        merged_layers::propose,
        stack::propose,
        ignored_costs::propose,
        late_marks::propose,
        changed_cost::propose,
        unseen_start::propose,
    ];
    proposers.iter().flat_map(|propose| propose(&scene).unwrap_or_default()).collect()
}

/// Edits the rules, and returns how they are to be run.
pub fn apply(hypotheses: &[&Hypothesis], graph: &mut Graph) -> Policy {
    hypotheses.iter().for_each(|hypothesis| (hypothesis.edit)(graph));
    hypotheses.iter().find_map(|hypothesis| hypothesis.policy).unwrap_or_default()
}
