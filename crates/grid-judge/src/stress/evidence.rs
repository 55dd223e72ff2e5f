//! Patterns in the inputs that a program gets right and wrong.
//!
//! A pattern is reported only if every failure has it, and there are too many to be chance.

use super::referee::Trial;
use crate::run::Verdict;
use grid_files::{as_judged, brief};
use itertools::Itertools;

/// Fewer inputs could agree by chance.
pub const ENOUGH: usize = 6;
/// Any mistake needs a few cells to show in, so a lower threshold says nothing.
pub const LEAST_THRESHOLD: usize = 9;
/// How statements say that there is no route.
const NO_ROUTE: [&str; 4] = ["-1", "no", "impossible", "trapped!"];

pub struct Survey {
    pub wrong: Vec<Trial>,
    right: Vec<Trial>,
}

fn expected(trial: &Trial) -> String {
    as_judged(trial.expected.as_deref().unwrap_or_default())
}

impl Survey {
    pub fn of(trials: impl IntoIterator<Item = Trial>) -> Self {
        let distinct = trials
            .into_iter()
            .filter(|trial| trial.expected.is_some())
            .unique_by(|trial| trial.case.text());
        let (wrong, right) = distinct.partition(|trial| trial.fault.is_some());
        Self { wrong, right }
    }

    pub fn with(self, other: Self) -> Self {
        Self::of([self.wrong, self.right, other.wrong, other.right].concat())
    }

    /// Whether there are enough failures, and in each the expected and the actual output are `alike`.
    fn all_wrong(&self, alike: impl Fn(&str, &str) -> bool) -> bool {
        let is_answered = |trial: &Trial| trial.verdict() == Some(Verdict::WrongAnswer);
        self.wrong.len() >= ENOUGH
            && self.wrong.iter().all(|trial| {
                is_answered(trial) && alike(&expected(trial), &as_judged(&trial.actual))
            })
    }

    pub fn format(&self) -> Option<String> {
        let kept = |text: &str, keeps: fn(char) -> bool| {
            text.chars().filter(|&c| keeps(c)).collect::<String>()
        };
        let is_varied = !self.wrong.iter().map(expected).all_equal();
        // A letter's case is never wrong by chance, so a single failure shows it.
        let is_miscased = |trial: &Trial| {
            trial.verdict() == Some(Verdict::WrongAnswer)
                && expected(trial).eq_ignore_ascii_case(&as_judged(&trial.actual))
        };
        let what = if !self.wrong.is_empty() && self.wrong.iter().all(is_miscased) {
            "the case of its letters"
        } else if self
            .all_wrong(|a, b| kept(a, |c| !c.is_whitespace()) == kept(b, |c| !c.is_whitespace()))
        {
            "its spaces and line breaks"
        } else if is_varied && self.all_wrong(has_more_lines) {
            "further lines, such as debug output"
        } else if is_varied
            && self.all_wrong(|a, b| numbers(a) == numbers(b) && !numbers(a).is_empty() || a == b)
        {
            "the text around its numbers"
        } else {
            return None;
        };
        Some(format!(
            "only the format is wrong: on all {} failing inputs tried, the \
             output differs from the right one only by {what}.",
            self.wrong.len()
        ))
    }

    pub fn offset(&self) -> Option<String> {
        let offsets = |a: &str, b: &str| {
            let (a, b) = (numbers(a), numbers(b));
            let differences = a
                .iter()
                .zip(&b)
                .map(|(a, b)| i128::from(*b) - i128::from(*a))
                .filter(|&offset| offset != 0);
            differences.filter(|_| a.len() == b.len()).all_equal_value().ok()
        };
        let first = self.wrong.first()?;
        let offset = offsets(&expected(first), &first.actual)?;
        // An answer such as -1 may be printed apart, and so be right.
        let spared = self.right.iter().map(expected).unique().at_most_one().ok()?;
        let is_varied = self.wrong.iter().map(expected).unique().count() >= 3;
        (is_varied && self.all_wrong(|a, b| offsets(a, b) == Some(offset))).then(|| {
            let but = spared
                .map_or(String::new(), |answer| format!(" other than `{}`", brief(&answer, 1)));
            format!(
                "every answer{but} is off by the same amount: {} too {} on all {} inputs tried.",
                offset.abs(),
                if offset > 0 { "high" } else { "low" },
                self.wrong.len()
            )
        })
    }

    pub fn one_answer(&self) -> Option<String> {
        let answer = self.wrong.iter().map(expected).all_equal_value().ok()?;
        let (same, others): (Vec<&Trial>, Vec<&Trial>) =
            self.right.iter().partition(|trial| expected(trial) == answer);
        let is_varied = others.iter().map(|trial| expected(trial)).unique().count() >= 3;
        (self.wrong.len() >= ENOUGH && same.is_empty() && others.len() >= 2 * ENOUGH && is_varied)
            .then(|| {
                let when = if NO_ROUTE.contains(&answer.to_lowercase().as_str()) {
                    "there is no route, and "
                } else {
                    ""
                };
                format!(
                    "it is wrong only when {when}the answer is `{}`: it failed \
                     all {} such inputs, and passed all {} others.",
                    brief(&answer, 1),
                    self.wrong.len(),
                    others.len()
                )
            })
    }

    pub fn squares(&self) -> Option<String> {
        // A single row or column is a trap of another kind, so those grids prove nothing here.
        let count = |trials: &[Trial], has_shape: fn(usize, usize) -> bool| {
            trials
                .iter()
                .filter_map(|trial| trial.case.sides())
                .filter(|&[rows, cols]| has_shape(rows, cols))
                .count()
        };
        let [wrong, right] = [&self.wrong, &self.right]
            .map(|trials| count(trials, |rows, cols| rows != cols && rows.min(cols) > 2));
        let squares = count(&self.right, |rows, cols| rows == cols && rows > 2);
        let by_chance = (right as f64 / (wrong + right).max(1) as f64).powi(squares as i32);
        (count(&self.wrong, |rows, cols| rows == cols) == 0 && wrong >= ENOUGH && by_chance < 1e-4)
            .then(|| {
                format!(
                    "it is right on square grids only: it passed all {squares} \
                     square ones, and failed {wrong} of {} others. Look for \
                     rows and columns that are mixed up.",
                    wrong + right
                )
            })
    }

    pub fn threshold(&self) -> Option<String> {
        type Measure = fn([usize; 2]) -> usize;
        let measures: [(&str, Measure); 3] = [
            ("rows", |[rows, _]| rows),
            ("columns", |[_, cols]| cols),
            ("rows or columns", |[rows, cols]| rows.max(cols)),
        ];
        measures.into_iter().find_map(|(unit, measure)| {
            let sizes = |trials: &[Trial]| {
                trials.iter().filter_map(|trial| trial.case.sides().map(measure)).collect_vec()
            };
            let (wrong, right) = (sizes(&self.wrong), sizes(&self.right));
            let least = *wrong.iter().min().filter(|&&least| least >= LEAST_THRESHOLD)?;
            let (below, near) = (
                right.iter().filter(|&&size| size < least).count(),
                right.iter().filter(|&&size| (least / 2..least).contains(&size)).count(),
            );
            let above = wrong.len() + right.len() - below;
            (wrong.len() >= ENOUGH && near >= ENOUGH && 2 * wrong.len() >= above).then(|| {
                format!(
                    "it fails only from some size on: it passed all {below} inputs with \
                     under {least} {unit}, and failed {} of {above} with more. Look at \
                     the sizes of arrays, and the depth of recursion.",
                    wrong.len()
                )
            })
        })
    }
}

/// Whether `actual` is `expected` with lines put in.
fn has_more_lines(expected: &str, actual: &str) -> bool {
    let mut lines = actual.lines();
    expected.lines().all(|line| lines.any(|own| own == line))
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(|word| word.parse().ok())
        .collect()
}
