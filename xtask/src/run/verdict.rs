//! What a judge makes of a run.

use super::Limits;
use super::supervisor::{OUTPUT_LIMIT, Report};
use grid_testkit::internal::as_judged;
use itertools::Itertools;
use std::fmt;

pub struct Run {
    pub report: Report,
    pub limits: Limits,
    pub stdout: String,
    pub stderr: String,
}

/// Every verdict but AC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
        })
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub verdict: Verdict,
    pub detail: String,
}

impl Run {
    /// What went wrong, whatever the output says.
    pub fn fault(&self) -> Option<Fault> {
        let (report, limits) = (&self.report, self.limits);
        // The kernel counts pages in batches, so the final peak can be a little under the polled one.
        let is_stopped_for_memory =
            report.failure.is_some() && report.peak_bytes + (1 << 20) > limits.memory.bytes();
        let (verdict, detail) = if report.output_bytes > OUTPUT_LIMIT {
            (Verdict::OutputLimit, format!("wrote more than {} MB", OUTPUT_LIMIT >> 20))
        } else if report.peak_bytes > limits.memory.bytes() || is_stopped_for_memory {
            (Verdict::MemoryLimit, format!("used more than {} MB", limits.memory.get()))
        } else if report.time > limits.time.duration() {
            (Verdict::TimeLimit, format!("ran for more than {} s", limits.time.get()))
        } else {
            let ending = report.failure.as_ref()?;
            (
                Verdict::RuntimeError,
                format!("{ending}\n{}", brief(self.stderr.trim(), 0)).trim_end().to_owned(),
            )
        };
        Some(Fault { verdict, detail })
    }

    /// `None` is AC.
    pub fn fault_against(&self, expected: &str) -> Option<Fault> {
        self.fault().or_else(|| {
            let (expected, actual) = (as_judged(expected), as_judged(&self.stdout));
            let line = expected
                .lines()
                .zip_longest(actual.lines())
                .position(|pair| pair.both().is_none_or(|(a, b)| a != b))?;
            let (first, place) = if line < SHOWN_LINES {
                (0, String::new())
            } else {
                (line, format!("from line {}:\n", line + 1))
            };
            let show = |text: &str| {
                if text.is_empty() {
                    "(nothing)".to_owned()
                } else {
                    brief(text, first).replace('\n', "\n          ")
                }
            };
            let detail =
                format!("{place}expected: {}\nactual:   {}", show(&expected), show(&actual));
            Some(Fault { verdict: Verdict::WrongAnswer, detail })
        })
    }
}

const SHOWN_LINES: usize = 8;
const SHOWN_CHARACTERS: usize = 200;

/// A few short lines of a program's text from line `first` on, safe to print.
pub fn brief(text: &str, first: usize) -> String {
    let clip = |line: &str| -> String {
        let shown = line
            .chars()
            .take(SHOWN_CHARACTERS)
            .map(|c| if c.is_control() && c != '\t' { '\u{fffd}' } else { c });
        shown.chain(line.chars().nth(SHOWN_CHARACTERS).map(|_| '…')).collect()
    };
    let mut lines = text.lines().skip(first);
    let shown = lines.by_ref().take(SHOWN_LINES).map(clip).collect_vec();
    shown.into_iter().chain(lines.next().map(|_| "…".to_owned())).join("\n")
}
