//! What `judge` and `stress` both print: progress, warnings, notes and hints.

use crate::catalog::Catalog;
use grid_files::{brief, labelled};
use grid_judge::explain::Explanation;
use grid_judge::program::Program;
use grid_judge::progress::{Activity, Progress};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use std::time::Duration;

/// Draws on a terminal only, and goes on turning while a slow program runs.
pub struct Spinners;

struct Spinner(ProgressBar);

impl Progress for Spinners {
    fn begin(&self, label: &'static str) -> Box<dyn Activity> {
        let template = "{spinner} {msg}: {pos} inputs, {elapsed} (Ctrl-C stops)";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::new_spinner().with_style(style).with_message(label);
        bar.enable_steady_tick(Duration::from_millis(100));
        Box::new(Spinner(bar.with_finish(ProgressFinish::AndClear)))
    }
}

impl Activity for Spinner {
    fn tick(&self) {
        self.0.inc(1);
    }
}

pub fn notes(notes: &[String]) {
    notes.iter().for_each(|note| say!(stderr, "note: {note}"));
}

/// A warning is worth reading only beside a failure.
pub fn warnings(program: &Program) {
    if !program.warnings().is_empty() {
        say!(stdout, "\nThe compiler warned of something that is often a bug:");
        program.warnings().iter().for_each(|warning| say!(stdout, "    {warning}"));
    }
}

pub fn explanation(catalog: &dyn Catalog, explanation: &Explanation) {
    if let Some(printed) = &explanation.printed {
        say!(
            stdout,
            "\nWith no buffer to hold it back, this comes out before the program stops:\n{printed}"
        );
    }
    if let Some(smaller) = &explanation.smaller {
        let input = labelled("input", &brief(&smaller.case.text(), 25));
        say!(stdout, "\nIt fails on this smaller input too, which the hints are about:");
        format!("{input}\n{}", smaller.answers())
            .lines()
            .for_each(|line| say!(stdout, "    {line}"));
    }
    if !explanation.hints.is_empty() {
        say!(stdout, "\n{}", hints(catalog, explanation));
    }
    notes(&explanation.notes);
}

/// Each hint with the lines that it shows, and then the chapters to read.
pub fn hints(catalog: &dyn Catalog, explanation: &Explanation) -> String {
    let hints = explanation.hints.iter().map(|hint| {
        let shown = hint.shown.lines().map(|line| format!("\n      {line}"));
        format!("hint: {}{}", hint.text, shown.collect::<String>())
    });
    hints.chain(chapters(catalog, explanation)).join("\n\n")
}

pub fn chapters(catalog: &dyn Catalog, explanation: &Explanation) -> impl Iterator<Item = String> {
    let chapters = explanation.hints.iter().filter_map(|hint| hint.chapter.as_ref()).unique();
    chapters.map(|chapter| {
        format!("To read about this trap: {} lesson {chapter}", catalog.invocation())
    })
}
