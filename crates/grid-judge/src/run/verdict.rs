//! What a judge makes of a run.

use super::supervisor::{OUTPUT_LIMIT, Report};
use super::{Heap, Limits};
use grid_files::{brief, labelled};
use itertools::Itertools;
use std::fmt;

const SHOWN_LINES: usize = 8;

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

impl Verdict {
    /// Whether it may only mean that the input is large.
    pub fn is_about_resources(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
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
        let is_heap_full =
            limits.heap == Heap::Collected && self.stderr.contains("java.lang.OutOfMemoryError");
        let (verdict, detail) = if report.output_bytes > OUTPUT_LIMIT {
            (Verdict::OutputLimit, format!("wrote more than {} MB", OUTPUT_LIMIT >> 20))
        } else if report.peak_bytes > limits.process_bytes() || is_heap_full {
            (Verdict::MemoryLimit, format!("used more than {} MB", limits.memory.get()))
        } else if report.time > limits.time.duration() {
            (Verdict::TimeLimit, format!("ran for more than {} s", limits.time.get()))
        } else if report.idle > limits.patience() {
            (
                Verdict::TimeLimit,
                format!("slept or waited for more than {:.1} s", limits.patience().as_secs_f64()),
            )
        } else {
            (Verdict::RuntimeError, format!("{}{}", report.failure.as_ref()?, self.complaint()))
        };
        Some(Fault { verdict, detail })
    }

    /// The end of stderr, on lines of its own, if there is any.
    pub fn complaint(&self) -> String {
        // The JVM announces its options, and lists a long stack after the reason.
        let lines = self
            .stderr
            .trim()
            .lines()
            .filter(|line| !line.trim_start_matches("NOTE: ").starts_with("Picked up "));
        let runs = lines.chunk_by(|line| line.trim_start().starts_with("at "));
        let lines = runs
            .into_iter()
            .flat_map(|(is_stack, run)| run.take(if is_stack { 3 } else { usize::MAX }))
            .collect_vec();
        let skipped = lines.len().saturating_sub(SHOWN_LINES + 4);
        let end = format!(
            "{}{}",
            if skipped > 0 { "…\n" } else { "" },
            brief(&lines[skipped..].join("\n"), usize::MAX)
        );
        if lines.is_empty() { String::new() } else { format!("\n{}", labelled("stderr", &end)) }
    }

    /// Both answers, from near the place where they first differ.
    pub fn difference_from(&self, expected: &str) -> String {
        let [expected, actual] = [expected, &self.stdout]
            .map(|text| text.trim_ascii_end().lines().map(str::trim_ascii_end).collect_vec());
        let line = expected
            .iter()
            .zip_longest(&actual)
            .position(|pair| pair.both().is_none_or(|(a, b)| a != b))
            .unwrap_or(0);
        let [ours, theirs] =
            [&expected, &actual].map(|lines| lines.get(line).copied().unwrap_or_default());
        let column = ours.chars().zip(theirs.chars()).take_while(|(a, b)| a == b).count();
        let is_far = line >= SHOWN_LINES || column > 100;
        let show = |lines: &[&str]| match lines.get(line) {
            _ if !is_far => brief(&lines.join("\n"), SHOWN_LINES),
            Some(text) if column > 100 => format!(
                "…{}",
                brief(&text.chars().skip(column - 20).take(60).collect::<String>(), 1)
            ),
            text => brief(text.unwrap_or(&""), 1),
        };
        let place = match is_far || expected.len().max(actual.len()) > 1 {
            true => {
                format!("the first difference is in line {}, column {}\n", line + 1, column + 1)
            }
            false => String::new(),
        };
        format!(
            "{place}{}\n{}",
            labelled("expected", &show(&expected)),
            labelled("actual", &show(&actual))
        )
    }
}
