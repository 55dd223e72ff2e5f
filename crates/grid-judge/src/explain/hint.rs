//! What an experiment has to say.

use super::probe::Line;
use crate::program::SourceFile;
use grid_files::brief;
use itertools::Itertools;

/// One finding.
pub struct Hint {
    /// Whole sentences, on one line.
    pub text: String,
    /// Lines to show under it, such as the line of source that it names.
    pub shown: String,
    /// The chapter that treats this trap.
    pub chapter: Option<String>,
}

impl Hint {
    pub fn new(text: String) -> Self {
        Self { text, shown: String::new(), chapter: None }
    }

    pub(super) fn showing(self, source: &SourceFile, lines: &[Line]) -> Self {
        let shown = lines.iter().unique().sorted().filter_map(|&line| {
            let text = source.text.lines().nth(line.checked_sub(1)?)?;
            Some(format!("{line:3} | {}", brief(text.trim(), 1)))
        });
        Self { shown: shown.collect_vec().join("\n"), ..self }
    }

    pub(super) fn taught_in(self, chapter: &str) -> Self {
        Self { chapter: Some(chapter.to_owned()), ..self }
    }
}

/// `FILE:LINE`, which editors can jump to.
pub(super) fn place(source: &SourceFile, line: Line) -> String {
    format!("{}:{line}", source.name())
}

/// A number with commas, such as `184,754`.
pub(super) fn counted(number: u64) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

pub(super) fn times(count: u64) -> String {
    if count == 1 { "once".to_owned() } else { format!("{} times", counted(count)) }
}

/// An estimate, such as `3 billion`.
pub(super) fn roughly(number: f64) -> String {
    let scales = [(1e12, "trillion"), (1e9, "billion"), (1e6, "million")];
    match scales.into_iter().find(|&(scale, _)| number >= scale) {
        Some((scale, name)) => format!("{} {name}", counted((number / scale).round() as u64)),
        None => counted(number.round() as u64),
    }
}

pub(super) fn duration(nanos: f64) -> String {
    match nanos {
        1e6.. => format!("{:.0} milliseconds", nanos / 1e6),
        1e4.. => format!("{:.0} microseconds", nanos / 1e3),
        _ => format!("{:.2} microseconds", nanos / 1e3),
    }
}

#[test]
fn numbers_are_written_for_people() {
    assert_eq!([7, 1000, 184_754].map(counted), ["7", "1,000", "184,754"]);
    assert_eq!([2.6e9, 5e15, 1234.0].map(roughly), ["3 billion", "5,000 trillion", "1,234"]);
}
