//! A problem's history: its different failures, its passes, and the help that was taken.
//!
//! Entries are only ever added at the end of the file, so a learner's own comments in it stay.

use super::cannot_write;
use crate::clock::Time;
use anyhow::{Context, Result};
use chrono::{Days, NaiveDate};
use grid_util::text_of;
use serde::{Deserialize, Serialize};
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

const FILE: &str = "notebook.toml";
const HEADING: &str = "[[entry]]\n";
/// The days from a pass that was hard to the next try, and then from each that was not.
const INTERVALS: [u64; 4] = [1, 3, 7, 14];
/// A pass after this many different failures took several tries.
const SEVERAL: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub time: Time,
    #[serde(flatten)]
    pub event: Event,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_exam: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Failed(Failure),
    Passed { help: Help },
    ReadAHint,
    ReadTheSolution,
    BeganAgain,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Failure {
    pub verdict: String,
    /// The code of the first hint, and its first sentence.
    pub finding: Option<String>,
    pub hint: Option<String>,
    pub chapter: Option<String>,
    /// Unless it is too large to follow.
    pub counterexample: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    Nothing,
    Hints,
    Solution,
}

pub struct Notebook {
    file: PathBuf,
    pub entries: Vec<Entry>,
}

impl Notebook {
    /// `folder` is the problem's. An entry that has been spoilt costs only itself.
    pub fn read(folder: &Path) -> Self {
        let file = folder.join(FILE);
        let text = format!("\n{}", text_of(&fs::read(&file).unwrap_or_default()));
        let entries = text
            .split(&format!("\n{HEADING}"))
            .filter_map(|entry| toml::from_str(entry).ok())
            .collect();
        Self { file, entries }
    }

    /// The entries since the problem was last begun afresh.
    fn attempt(&self) -> &[Entry] {
        self.entries
            .rsplit(|entry| matches!(entry.event, Event::BeganAgain))
            .next()
            .unwrap_or_default()
    }

    /// The most help that has been taken in this attempt.
    pub fn help_so_far(&self) -> Help {
        let help = self.attempt().iter().map(|entry| match entry.event {
            Event::ReadAHint => Help::Hints,
            Event::ReadTheSolution => Help::Solution,
            _ => Help::Nothing,
        });
        help.max().unwrap_or(Help::Nothing)
    }

    /// The help that this attempt's first pass had, if it has passed.
    pub fn pass(&self) -> Option<Help> {
        self.attempt().iter().find_map(|entry| {
            if let Event::Passed { help } = entry.event { Some(help) } else { None }
        })
    }

    pub fn is_begun_again(&self) -> bool {
        self.attempt().len() < self.entries.len() && self.pass().is_none()
    }

    pub fn failures(&self) -> impl Iterator<Item = (Time, &Failure)> {
        self.entries.iter().filter_map(|entry| {
            if let Event::Failed(failure) = &entry.event {
                Some((entry.time, failure))
            } else {
                None
            }
        })
    }

    /// An editor may save every few seconds. So a failure is kept once a day, and anything else once in an attempt.
    pub fn add(&self, new: Entry) -> Result<()> {
        let is_known = self.attempt().iter().any(|old| match (&old.event, &new.event) {
            _ if old.in_exam || new.in_exam => false,
            (Event::Failed(one), Event::Failed(other)) => {
                old.time.date_naive() == new.time.date_naive()
                    && one.verdict == other.verdict
                    && one.finding == other.finding
            }
            (one, other) => std::mem::discriminant(one) == std::mem::discriminant(other),
        });
        if is_known {
            return Ok(());
        }
        let text = format!("\n{HEADING}{}", toml::to_string(&new)?);
        let append = || {
            fs::create_dir_all(self.file.parent().unwrap_or(&self.file))?;
            OpenOptions::new()
                .create(true)
                .append(true)
                .open(&self.file)?
                .write_all(text.as_bytes())
        };
        append().with_context(|| cannot_write(&self.file))
    }

    /// When the problem should be solved again. `None` if it was never hard, or has stopped being so.
    pub fn due(&self) -> Option<NaiveDate> {
        let (mut due, mut level, mut failures, mut has_passed) = (None, 0, 0, false);
        for Entry { time, event, in_exam } in &self.entries {
            let after = |level: usize| {
                time.date_naive().checked_add_days(Days::new(*INTERVALS.get(level)?))
            };
            match *event {
                Event::BeganAgain => (failures, has_passed) = (0, false),
                Event::Failed(_) if *in_exam => (due, level) = (after(0), 0),
                Event::Failed(_) => failures += 1,
                Event::Passed { help } if !has_passed || *in_exam => {
                    if !in_exam && (help != Help::Nothing || failures >= SEVERAL) {
                        (due, level) = (after(0), 0);
                    } else if due.is_some_and(|due| due <= time.date_naive()) {
                        level += 1;
                        due = after(level);
                    }
                    has_passed |= !in_exam;
                }
                _ => {}
            }
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    /// Each word is a day of January and a letter: `w` and `t` fail, `p` and `h` pass, and `a` begins again.
    fn notebook(folder: &Path, words: &str) -> Notebook {
        for (day, letter) in words.split(' ').map(|word| word.split_at(2)) {
            let failure = Failure {
                verdict: letter.to_owned(),
                finding: None,
                hint: None,
                chapter: None,
                counterexample: Some("1\n[[1]]\n".to_owned()),
            };
            let event = match letter {
                "p" => Event::Passed { help: Help::Nothing },
                "h" => Event::Passed { help: Help::Hints },
                "a" => Event::BeganAgain,
                _ => Event::Failed(failure),
            };
            let time = format!("2027-01-{day}T23:00:00+09:00").parse().unwrap();
            Notebook::read(folder).add(Entry { time, event, in_exam: false }).unwrap();
        }
        Notebook::read(folder)
    }

    #[rstest]
    #[case::easy("01w 01p", None)]
    #[case::one_slip_saved_often("01w 01w 01w 01p", None)]
    #[case::several_tries("01w 01t 01p", Some("2027-01-02"))]
    #[case::too_early_to_count("01h 01a 01p", Some("2027-01-02"))]
    #[case::growing("01h 02a 02p 05a 05p", Some("2027-01-12"))]
    #[case::hard_again("01h 02a 02p 05a 05h", Some("2027-01-06"))]
    #[case::learnt("01h 02a 02p 05a 05p 12a 12p 26a 26p", None)]
    fn a_hard_problem_comes_back_at_growing_intervals(
        #[case] words: &str,
        #[case] due: Option<&str>,
    ) {
        let folder = tempfile::TempDir::new().unwrap();
        assert_eq!(notebook(folder.path(), words).due(), due.map(|day| day.parse().unwrap()));
    }
}
