//! What a judge makes of a run.

use super::supervisor::{OUTPUT_LIMIT, Report};
use super::{Heap, Limits};
use grid_files::{brief, labelled};
use itertools::Itertools;
use std::fmt;

const SHOWN_LINES: usize = 8;

#[derive(Clone)]
pub struct Run {
    pub report: Report,
    pub limits: Limits,
    pub stdout: String,
    /// What a function printed, which is no part of its answer.
    pub chatter: String,
    pub stderr: String,
    /// False only if it is known to have ended by itself, however long it took.
    pub is_cut_short: bool,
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
        } else if report.time > limits.time.duration() && !self.is_cut_short {
            let (took, limit) = (report.time.as_secs_f64(), limits.time.get());
            let over = (took / limit - 1.0) * 100.0;
            (
                Verdict::TimeLimit,
                format!("ran for more than {limit} s: it ended after {took:.2} s, {over:.0}% over"),
            )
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
        Some(Fault { verdict, detail: detail + &self.printed() })
    }

    /// The start and the end of what it printed, on lines of their own, if it printed anything.
    pub fn printed(&self) -> String {
        let text = if self.chatter.is_empty() { &self.stdout } else { &self.chatter }.trim_end();
        let (start, mut end) = (text.lines().take(SHOWN_LINES).collect_vec(), text.lines().rev());
        let shown = match text.lines().nth(SHOWN_LINES) {
            None => start,
            Some(_) => {
                let last = end.by_ref().take(SHOWN_LINES / 2).collect_vec().into_iter().rev();
                start.into_iter().take(SHOWN_LINES / 2).chain(["…"]).chain(last).collect()
            }
        };
        match text {
            "" => String::new(),
            _ => format!("\n{}", labelled("printed", &brief(&shown.join("\n"), usize::MAX))),
        }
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
}

/// Whether stderr has the words with which Python, Java or Rust reports a thread's death.
pub fn tells_of_dead_thread(stderr: &str) -> bool {
    stderr.lines().any(|line| {
        line.starts_with("Exception in thread ")
            || line.starts_with("thread '") && line.contains(" panicked at ")
    })
}
