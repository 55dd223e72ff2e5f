//! The outcome of a run as data, for the loop's screen and for the page.

use crate::practice::notebook::Failure;
use grid_judge::explain::{Observation, Playback};
use grid_judge::finding::Finding;
use grid_judge::hint::Hint;
use grid_judge::messages::{code_of, render};
use grid_judge::problem::Problem;
use grid_judge::run::Fault;
use grid_judge::trial::Trial;
use grid_util::{brief, printable};
use itertools::Itertools;
use serde::Serialize;

/// A larger input is too large to follow.
pub const SMALL_BYTES: usize = 1500;
const WIDEST_LIST: usize = 60;

#[derive(Default)]
pub struct Summary {
    pub has_passed: bool,
    /// The problem has too few cases for a pass.
    pub is_partial: bool,
    /// Why there is no verdict, such as what the compiler said.
    pub error: Option<String>,
    /// The smallest failure, or the one that the hints are about.
    pub failure: Option<Trial>,
    /// The learner's own input, if only that was run and it passed.
    pub own_input: Option<Trial>,
    pub hints: Vec<Hint>,
    pub notes: Vec<String>,
    /// What the program had printed before it was stopped.
    pub printed: Option<String>,
    /// The learner's search, if a hint came from watching it.
    pub playback: Option<Playback>,
    /// The recorded runs that such a hint was drawn from.
    pub observations: Vec<Observation>,
}

/// A part of a report. Any of its fields may be empty.
#[derive(Default, Serialize)]
pub struct Section {
    /// Its class in the page's style sheet.
    pub kind: &'static str,
    pub heading: String,
    pub text: String,
    /// Lines that keep their layout.
    pub block: String,
}

impl Summary {
    /// The verdict, in a line.
    pub fn headline(&self) -> String {
        match self.failure.as_ref().and_then(|trial| trial.fault.as_ref()) {
            Some(Fault::WrongAnswer) => Fault::WrongAnswer.verdict().spelt_out(),
            Some(fault) => format!("{}: {}", fault.verdict().spelt_out(), brief(&render(fault), 1)),
            None if self.is_partial && self.own_input.is_some() => tr!("no-verdict"),
            None if self.has_passed && self.own_input.is_some() => tr!("accepted-on-one-input"),
            None if self.has_passed && self.is_partial => tr!("accepted-on-the-samples"),
            None if self.has_passed => tr!("accepted"),
            None => tr!("no-verdict"),
        }
    }

    /// What the notebook keeps of a failure.
    pub fn as_failure(&self, problem: &dyn Problem) -> Option<Failure> {
        let hint = self.hints.first();
        let finding = hint.map(|hint| match &hint.finding {
            Finding::TypicalMistake { mistake } => format!("{}: {mistake}", code_of(&hint.finding)),
            finding => code_of(finding),
        });
        Some(Failure {
            verdict: self.failure.as_ref()?.verdict()?.to_string(),
            finding,
            hint: hint.map(|hint| render(&hint.finding)),
            chapter: hint
                .and_then(|hint| hint.chapter.clone())
                .or(problem.manifest().chapter.clone()),
            counterexample: self.small_failure(),
        })
    }

    /// The failing input, unless it is too large to follow.
    pub fn small_failure(&self) -> Option<String> {
        self.failure
            .as_ref()
            .map(|trial| trial.case.text())
            .filter(|input| input.len() <= SMALL_BYTES)
    }

    /// The failing input or the learner's own, the right answer and the program's.
    pub fn example(&self, max_bytes: usize) -> Vec<Section> {
        let trial = self.failure.as_ref().or(self.own_input.as_ref());
        trial.map(|trial| example(trial, max_bytes)).unwrap_or_default()
    }

    /// What the program wrote beside its answer.
    pub fn other_output(&self) -> Vec<String> {
        let Some(Trial { run, .. }) = &self.failure else { return Vec::new() };
        let printed =
            if run.debug_output.trim().is_empty() { self.printed.clone() } else { run.printed() };
        printed.into_iter().chain(run.stderr_excerpt()).collect()
    }

    /// The whole report, for a page.
    pub fn sections(&self, max_bytes: usize) -> Vec<Section> {
        let kind = if self.has_passed { "passed" } else { "failed" };
        let mut sections = vec![Section { kind, heading: self.headline(), ..Section::default() }];
        sections.extend(self.example(max_bytes));
        for hint in &self.hints {
            let text = tr!("hint", hint = hint.message());
            sections.push(Section {
                kind: "hint",
                text,
                block: hint.block(),
                ..Section::default()
            });
        }
        for block in self.error.iter().cloned().chain(self.other_output()) {
            sections.push(Section { block, ..Section::default() });
        }
        for note in &self.notes {
            sections.push(Section { text: tr!("note", note = note), ..Section::default() });
        }
        sections
    }
}

/// An input of more than `max_bytes` is only described, and an output is cut there.
pub fn example(trial: &Trial, max_bytes: usize) -> Vec<Section> {
    let section = |kind, heading, text: &str| {
        let block = match text.trim_end() {
            "" => tr!("nothing-printed"),
            text if text.len() > max_bytes => {
                printable(&text[..text.floor_char_boundary(max_bytes)]) + "…"
            }
            text => printable(text),
        };
        Section { kind, heading, block, ..Section::default() }
    };
    let input = trial.case.text();
    if input.len() > max_bytes {
        return vec![section("output", tr!("label-input"), &render(&trial.input_size()))];
    }
    let expected = match trial.fault {
        Some(Fault::Refused { .. }) => tr!("label-one-answer"),
        _ => tr!("label-expected"),
    };
    let input =
        if input.len() <= SMALL_BYTES { input.lines().map(by_rows).join("\n") } else { input };
    let mut sections = vec![section("input", tr!("label-input"), &input)];
    sections.extend(trial.expected.as_ref().map(|answer| section("output", expected, answer)));
    sections.push(section("output", tr!("label-actual"), &trial.run.stdout));
    sections
}

/// A long list of lists in JSON, with each inner list on a line of its own.
pub fn by_rows(line: &str) -> String {
    if line.len() > WIDEST_LIST { line.replace("],[", "],\n [") } else { line.to_owned() }
}
