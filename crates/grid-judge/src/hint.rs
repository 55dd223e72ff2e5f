//! A finding, with all that is shown beside it.

use crate::finding::{Evidence, Finding, SourceLine};
use crate::messages::render;
use itertools::Itertools;

/// A part of a grid. One cell stands in square brackets, and the one that a step comes from in round ones.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub grid: String,
    /// Which legend it has: that of a `step`, a `cell` or two `tables`.
    pub legend: &'static str,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub finding: Finding,
    pub evidence: Vec<Evidence>,
    /// The first is the finding's own place.
    pub lines: Vec<SourceLine>,
    pub drawing: Option<Drawing>,
    /// The chapter that treats this trap.
    pub chapter: Option<String>,
}

impl Hint {
    pub fn new(finding: Finding) -> Self {
        Self { finding, evidence: Vec::new(), lines: Vec::new(), drawing: None, chapter: None }
    }

    pub fn with(self, evidence: Evidence) -> Self {
        self.with_all([evidence])
    }

    pub fn with_all(mut self, evidence: impl IntoIterator<Item = Evidence>) -> Self {
        self.evidence.extend(evidence);
        self
    }

    pub fn showing(self, lines: impl IntoIterator<Item = SourceLine>) -> Self {
        Self { lines: lines.into_iter().unique_by(|at| at.line).collect(), ..self }
    }

    /// The same as an example of a more general finding.
    pub fn under(mut self, general: Finding) -> Self {
        let example = match std::mem::replace(&mut self.finding, general) {
            Finding::MissingStep { .. }
                if matches!(self.finding, Finding::SeenInAnotherLayer { .. }) =>
            {
                return self;
            }
            Finding::MissingStep { from, to, .. } => Evidence::NeededHere { from, to },
            finding => Evidence::ForExample { finding: Box::new(finding) },
        };
        self.evidence.insert(0, example);
        self
    }

    pub fn taught_in(self, chapter: &str) -> Self {
        Self { chapter: Some(chapter.to_owned()), ..self }
    }

    /// All its sentences, on one line.
    pub fn message(&self) -> String {
        [render(&self.finding)].into_iter().chain(self.evidence.iter().map(render)).join(" ")
    }

    /// Its lines of source and its drawing, which keep their layout.
    pub fn block(&self) -> String {
        let lines = self
            .lines
            .iter()
            .sorted_by_key(|at| at.line)
            .map(|at| format!("{:3} | {}", at.line, at.text));
        let drawing = self.drawing.iter().map(|drawing| {
            let gap = if self.lines.is_empty() { "" } else { "\n" };
            format!("{gap}{}\n{}", drawing.grid, tr!("drawing-legend", legend = drawing.legend))
        });
        lines.chain(drawing).join("\n")
    }
}
